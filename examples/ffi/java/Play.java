// libttt from Java, through JNA.
//
//     java -cp /usr/share/java/jna.jar Play.java
import com.sun.jna.IntegerType;
import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import java.util.Arrays;
import java.util.stream.Collectors;

public final class Play {
    /** C's size_t, which is not a C long on 64-bit Windows. */
    public static final class Size extends IntegerType {
        private static final long serialVersionUID = 1;

        public Size() {
            super(Native.SIZE_T_SIZE, true);
        }

        static Size of(int value) {
            Size size = new Size();
            size.setValue(value);
            return size;
        }
    }

    interface Ttt extends Library {
        int MAX_SIDE = 26;
        int LEVEL_EASY = 0;
        int LEVEL_BEST = 20;
        int OPT_LEVEL = 1;
        int OPT_SEED = 2;

        String ttt_strerror(int error);
        Pointer ttt_game_create();
        void ttt_game_destroy(Pointer game);
        int ttt_game_start(Pointer game, int firstMark);
        int ttt_game_move(Pointer game, int cell);
        int ttt_game_turn(Pointer game);
        int ttt_game_winner(Pointer game);
        int ttt_game_winning_line(Pointer game, int index, int[] cells, Size capacity);
        int ttt_game_cell_name(Pointer game, int cell, byte[] text, Size size);
        Pointer ttt_engine_create();
        void ttt_engine_destroy(Pointer engine);
        int ttt_engine_set(Pointer engine, int option, long value);
        int ttt_engine_choose(Pointer engine, Pointer game);
    }

    /** In the order of the library's numbers. */
    enum Mark { NONE, X, O }

    private static final Ttt C = Native.load("ttt", Ttt.class);

    private static int check(int result) {
        if (result < 0) {
            throw new IllegalStateException(C.ttt_strerror(result));
        }
        return result;
    }

    /** After close the handle is null, which the library refuses with an error. */
    static final class Game implements AutoCloseable {
        private Pointer handle = C.ttt_game_create();

        void start() {
            check(C.ttt_game_start(handle, Mark.X.ordinal()));
        }

        void move(int cell) {
            check(C.ttt_game_move(handle, cell));
        }

        Mark turn() {
            return Mark.values()[check(C.ttt_game_turn(handle))];
        }

        Mark winner() {
            return Mark.values()[check(C.ttt_game_winner(handle))];
        }

        String name(int cell) {
            byte[] text = new byte[8];
            check(C.ttt_game_cell_name(handle, cell, text, Size.of(text.length)));
            return Native.toString(text);
        }

        String winningLine() {
            int[] cells = new int[Ttt.MAX_SIDE];
            int length = check(C.ttt_game_winning_line(handle, 0, cells, Size.of(cells.length)));
            return Arrays.stream(cells, 0, length)
                    .mapToObj(this::name)
                    .collect(Collectors.joining(" "));
        }

        @Override
        public void close() {
            C.ttt_game_destroy(handle);
            handle = null;
        }
    }

    static final class Engine implements AutoCloseable {
        private Pointer handle = C.ttt_engine_create();

        void configure(int level, long seed) {
            check(C.ttt_engine_set(handle, Ttt.OPT_LEVEL, level));
            check(C.ttt_engine_set(handle, Ttt.OPT_SEED, seed));
        }

        int choose(Game game) {
            return check(C.ttt_engine_choose(handle, game.handle));
        }

        @Override
        public void close() {
            C.ttt_engine_destroy(handle);
            handle = null;
        }
    }

    public static void main(String[] arguments) {
        final long seed = 5_000_000_000L;
        try (Game game = new Game(); Engine best = new Engine(); Engine easy = new Engine()) {
            best.configure(Ttt.LEVEL_BEST, seed);
            easy.configure(Ttt.LEVEL_EASY, seed);
            game.start();

            for (Mark turn = game.turn(); turn != Mark.NONE; turn = game.turn()) {
                int cell = (turn == Mark.X ? best : easy).choose(game);
                game.move(cell);
                System.out.println(turn + " " + game.name(cell));
            }

            Mark winner = game.winner();
            String line = game.winningLine();
            System.out.println(winner == Mark.NONE ? "Drawn" : winner + " wins " + line);

            try {
                game.move(0);
            } catch (IllegalStateException error) {
                System.out.println("One more move: " + error.getMessage());
            }
        }
    }
}
