/* Written from include/ttt.h by lib/tools/bindings/generate.py; do not edit. */
extern struct kind game_kind;
extern struct kind opening_kind;
extern struct kind match_kind;
extern struct kind batch_kind;
extern struct kind engine_kind;
extern struct kind board_kind;
extern struct kind players_kind;
extern struct kind record_kind;
extern struct kind book_kind;
extern struct kind peer_kind;
