using System.Runtime.InteropServices;

namespace Ttt;

/// <summary>
/// The functions of ttt.h, in its order. None names its calling convention, which would matter only
/// on 32-bit Windows.
/// </summary>
internal static class Native
{
    public const int Unlimited = 2147483647;
    public const int NoNode = 0;

    private const string Lib = "libttt";

    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    public delegate int Callback(IntPtr data);

    // Basics
    [DllImport(Lib)]
    public static extern IntPtr ttt_version();
    [DllImport(Lib)]
    public static extern IntPtr ttt_strerror(ErrorCode error);

    // Game
    [DllImport(Lib)]
    public static extern GameHandle ttt_game_create();
    [DllImport(Lib)]
    public static extern void ttt_game_destroy(IntPtr game);
    [DllImport(Lib)]
    public static extern int ttt_game_configure(
        GameHandle game, int width, int height, int k, Rules rules);
    [DllImport(Lib)]
    public static extern int ttt_game_copy(GameHandle to, GameHandle from);
    [DllImport(Lib)]
    public static extern int ttt_game_start(GameHandle game, int firstMark);
    [DllImport(Lib)]
    public static extern int ttt_game_start_from(
        GameHandle game, Mark[] marks, nuint count, int turn);
    [DllImport(Lib)]
    public static extern int ttt_game_move(GameHandle game, int cell);
    [DllImport(Lib)]
    public static extern int ttt_game_move_error(GameHandle game, int cell);
    [DllImport(Lib)]
    public static extern int ttt_game_undo(GameHandle game);
    [DllImport(Lib)]
    public static extern int ttt_game_end(GameHandle game, int winner, Ending ending);
    [DllImport(Lib)]
    public static extern int ttt_game_is_started(GameHandle game);
    [DllImport(Lib)]
    public static extern int ttt_game_is_finished(GameHandle game);
    [DllImport(Lib)]
    public static extern int ttt_game_turn(GameHandle game);
    [DllImport(Lib)]
    public static extern int ttt_game_winner(GameHandle game);
    [DllImport(Lib)]
    public static extern int ttt_game_ending(GameHandle game);
    [DllImport(Lib)]
    public static extern int ttt_game_winning_line(
        GameHandle game, int index, [Out] int[]? cells, nuint capacity);
    [DllImport(Lib)]
    public static extern int ttt_game_legal_moves(
        GameHandle game, [Out] int[]? cells, nuint capacity);
    [DllImport(Lib)]
    public static extern int ttt_game_history(GameHandle game, [Out] int[]? cells, nuint capacity);
    [DllImport(Lib)]
    public static extern int ttt_game_last_move(GameHandle game);
    [DllImport(Lib)]
    public static extern int ttt_game_mark(GameHandle game, int cell);
    [DllImport(Lib)]
    public static extern int ttt_game_marks(GameHandle game, [Out] Mark[]? marks, nuint capacity);
    [DllImport(Lib)]
    public static extern int ttt_game_threats(
        GameHandle game, int mark, [Out] Threat[]? threats, nuint capacity);
    [DllImport(Lib)]
    public static extern int ttt_game_bits(GameHandle game, int mark);
    [DllImport(Lib)]
    public static extern int ttt_game_width(GameHandle game);
    [DllImport(Lib)]
    public static extern int ttt_game_height(GameHandle game);
    [DllImport(Lib)]
    public static extern int ttt_game_k(GameHandle game);
    [DllImport(Lib)]
    public static extern int ttt_game_rules(GameHandle game);
    [DllImport(Lib)]
    public static extern int ttt_game_cell(GameHandle game, int row, int column);
    [DllImport(Lib)]
    public static extern int ttt_game_drop_cell(GameHandle game, int column);
    [DllImport(Lib)]
    public static extern int ttt_game_parse_cell(GameHandle game, byte[] name);
    [DllImport(Lib)]
    public static extern int ttt_game_cell_name(
        GameHandle game, int cell, [Out] byte[]? text, nuint size);

    // Opening
    [DllImport(Lib)]
    public static extern OpeningHandle ttt_opening_create();
    [DllImport(Lib)]
    public static extern void ttt_opening_destroy(IntPtr opening);
    [DllImport(Lib)]
    public static extern int ttt_opening_start(
        OpeningHandle opening, GameHandle settings, OpeningRule rule);
    [DllImport(Lib)]
    public static extern int ttt_opening_copy(OpeningHandle to, OpeningHandle from);
    [DllImport(Lib)]
    public static extern int ttt_opening_act(OpeningHandle opening, int action);
    [DllImport(Lib)]
    public static extern int ttt_opening_action_error(OpeningHandle opening, int action);
    [DllImport(Lib)]
    public static extern int ttt_opening_undo(OpeningHandle opening);
    [DllImport(Lib)]
    public static extern int ttt_opening_actor(OpeningHandle opening);
    [DllImport(Lib)]
    public static extern int ttt_opening_mark(OpeningHandle opening, int seat);
    [DllImport(Lib)]
    public static extern int ttt_opening_info(OpeningHandle opening, OpeningInfo key);
    [DllImport(Lib)]
    public static extern int ttt_opening_legal_actions(
        OpeningHandle opening, [Out] int[]? actions, nuint capacity);
    [DllImport(Lib)]
    public static extern int ttt_opening_history(
        OpeningHandle opening, [Out] int[]? actions, nuint capacity);
    [DllImport(Lib)]
    public static extern int ttt_opening_offers(
        OpeningHandle opening, [Out] int[]? cells, nuint capacity);
    [DllImport(Lib)]
    public static extern int ttt_opening_copy_game(OpeningHandle opening, GameHandle to);
    [DllImport(Lib)]
    public static extern int ttt_opening_describe(
        OpeningHandle opening, [Out] byte[]? text, nuint size);
    [DllImport(Lib)]
    public static extern int ttt_opening_parse_action(OpeningHandle opening, byte[] name);
    [DllImport(Lib)]
    public static extern int ttt_opening_action_name(
        OpeningHandle opening, int action, [Out] byte[]? text, nuint size);
    [DllImport(Lib)]
    public static extern int ttt_opening_parse_rule(byte[] name);
    [DllImport(Lib)]
    public static extern int ttt_opening_rule_name(
        OpeningRule rule, [Out] byte[]? text, nuint size);
    [DllImport(Lib)]
    public static extern int ttt_game_opening_name(GameHandle game, [Out] byte[]? text, nuint size);

    // Strategy
    [DllImport(Lib)]
    public static extern int ttt_strategy_outcome(int mine, int theirs);
    [DllImport(Lib)]
    public static extern int ttt_strategy_safe_moves(int mine, int theirs);
    [DllImport(Lib)]
    public static extern int ttt_strategy_best_moves(int mine, int theirs);
    [DllImport(Lib)]
    public static extern int ttt_strategy_line(int cells);
    [DllImport(Lib)]
    public static extern int ttt_strategy_choose(int mine, int theirs, Level level, uint random);

    // Engine
    [DllImport(Lib)]
    public static extern EngineHandle ttt_engine_create();
    [DllImport(Lib)]
    public static extern void ttt_engine_destroy(IntPtr engine);
    [DllImport(Lib)]
    public static extern int ttt_engine_set(EngineHandle engine, Option option, long value);
    [DllImport(Lib)]
    public static extern long ttt_engine_get(EngineHandle engine, Option option);
    [DllImport(Lib)]
    public static extern int ttt_engine_choose(EngineHandle engine, GameHandle game);
    [DllImport(Lib)]
    public static extern int ttt_engine_choose_action(EngineHandle engine, OpeningHandle opening);
    [DllImport(Lib)]
    public static extern int ttt_engine_analyze(EngineHandle engine, GameHandle game, int count);
    [DllImport(Lib)]
    public static extern int ttt_engine_solve(EngineHandle engine, GameHandle game);
    [DllImport(Lib)]
    public static extern int ttt_engine_judge(EngineHandle engine, GameHandle game, int cell);
    [DllImport(Lib)]
    public static extern int ttt_engine_check_puzzle(EngineHandle engine, GameHandle game);
    [DllImport(Lib)]
    public static extern int ttt_engine_make_puzzle(
        EngineHandle engine, GameHandle game, int plies);
    [DllImport(Lib)]
    public static extern int ttt_engine_resume(EngineHandle engine);
    [DllImport(Lib)]
    public static extern int ttt_engine_restrict(EngineHandle engine, int[]? cells, nuint count);
    [DllImport(Lib)]
    public static extern long ttt_engine_info(EngineHandle engine, int rank, Info key);
    [DllImport(Lib)]
    public static extern int ttt_engine_variation(
        EngineHandle engine, int rank, [Out] int[]? cells, nuint capacity);
    [DllImport(Lib)]
    public static extern int ttt_engine_on_progress(
        EngineHandle engine, Callback? callback, IntPtr data);

    // Record
    [DllImport(Lib)]
    public static extern RecordHandle ttt_record_create();
    [DllImport(Lib)]
    public static extern void ttt_record_destroy(IntPtr record);
    [DllImport(Lib)]
    public static extern int ttt_record_read(
        RecordHandle record, RecordFormat format, byte[] text, nuint length);
    [DllImport(Lib)]
    public static extern int ttt_record_replay(RecordHandle record, int index, GameHandle game);
    [DllImport(Lib)]
    public static extern int ttt_record_add(RecordHandle record, GameHandle game);
    [DllImport(Lib)]
    public static extern int ttt_record_write(
        RecordHandle record, RecordFormat format, [Out] byte[]? text, nuint size);
    [DllImport(Lib)]
    public static extern int ttt_record_count(RecordHandle record);
    [DllImport(Lib)]
    public static extern int ttt_record_tag(
        RecordHandle record, int index, byte[] key, [Out] byte[]? value, nuint size);
    [DllImport(Lib)]
    public static extern int ttt_record_set_tag(
        RecordHandle record, int index, byte[] key, byte[]? value);
    [DllImport(Lib)]
    public static extern int ttt_record_message(
        RecordHandle record, [Out] byte[]? text, nuint size);
    [DllImport(Lib)]
    public static extern int ttt_record_format(RecordHandle record);
    [DllImport(Lib)]
    public static extern int ttt_record_omissions(RecordHandle record);

    // Record trees
    [DllImport(Lib)]
    public static extern int ttt_record_leaf(RecordHandle record, int index);
    [DllImport(Lib)]
    public static extern int ttt_record_index(RecordHandle record, int node);
    [DllImport(Lib)]
    public static extern int ttt_record_root(RecordHandle record, int node);
    [DllImport(Lib)]
    public static extern int ttt_record_parent(RecordHandle record, int node);
    [DllImport(Lib)]
    public static extern int ttt_record_child(RecordHandle record, int node);
    [DllImport(Lib)]
    public static extern int ttt_record_sibling(RecordHandle record, int node);
    [DllImport(Lib)]
    public static extern int ttt_record_node_move(RecordHandle record, int node, GameHandle game);
    [DllImport(Lib)]
    public static extern int ttt_record_preset_moves(RecordHandle record, int node);
    [DllImport(Lib)]
    public static extern int ttt_record_replay_to(RecordHandle record, int node, GameHandle game);
    [DllImport(Lib)]
    public static extern int ttt_record_play(
        RecordHandle record, int node, GameHandle game, int cell);
    [DllImport(Lib)]
    public static extern int ttt_record_add_line(RecordHandle record, int node, GameHandle game);
    [DllImport(Lib)]
    public static extern int ttt_record_add_node(RecordHandle record, int parent);
    [DllImport(Lib)]
    public static extern int ttt_record_graft(
        RecordHandle record, int parent, RecordHandle from, int node);
    [DllImport(Lib)]
    public static extern int ttt_record_remove(RecordHandle record, int node);
    [DllImport(Lib)]
    public static extern int ttt_record_promote(RecordHandle record, int node);
    [DllImport(Lib)]
    public static extern int ttt_record_reorder(RecordHandle record, int node, int rank);
    [DllImport(Lib)]
    public static extern int ttt_record_settle(
        RecordHandle record, int node, int width, int height, int k, int rules);
    [DllImport(Lib)]
    public static extern int ttt_record_keys(
        RecordHandle record, int node, [Out] byte[]? text, nuint size);
    [DllImport(Lib)]
    public static extern int ttt_record_property(
        RecordHandle record, int node, byte[] key, int index, [Out] byte[]? value, nuint size);
    [DllImport(Lib)]
    public static extern int ttt_record_set_property(
        RecordHandle record, int node, byte[] key, byte[]? value);
    [DllImport(Lib)]
    public static extern int ttt_record_add_property(
        RecordHandle record, int node, byte[] key, byte[]? value);
    [DllImport(Lib)]
    public static extern int ttt_record_charset(
        RecordHandle record, int node, [Out] byte[]? text, nuint size);
}
