import com.sun.jna.IntegerType;
import com.sun.jna.Library;
import com.sun.jna.Native;
import java.util.Arrays;

/** Calls the solver through JNA. The arguments are KX KY X0 Y0 X1 Y1 ... */
public final class MaxMoves {
    /** C's size_t, which is as wide as a pointer. */
    public static final class Size extends IntegerType {
        private static final long serialVersionUID = 1;

        public Size() {
            super(Native.SIZE_T_SIZE, true);
        }
    }

    public interface KnightPawns extends Library {
        int kp_max_moves(int kx, int ky, int[] xy, Size pawnCount);

        String kp_error_message(int code);
    }

    private static final KnightPawns C = Native.load("knight_pawns", KnightPawns.class);

    /** The total number of knight moves under best play. {@code xy} is x0, y0, x1, y1, ... */
    public static int maxMoves(int kx, int ky, int... xy) {
        if (xy.length % 2 != 0) throw new IllegalArgumentException("a pawn has two coordinates");
        Size count = new Size();
        count.setValue(xy.length / 2);
        int result = C.kp_max_moves(kx, ky, xy, count);
        if (result < 0) throw new IllegalArgumentException(C.kp_error_message(result));
        return result;
    }

    private static int parse(String text) {
        try {
            return Integer.parseInt(text);
        } catch (NumberFormatException error) {
            throw new IllegalArgumentException(text + " is not a 32-bit integer", error);
        }
    }

    public static void main(String[] args) {
        try {
            if (args.length < 2) throw new IllegalArgumentException("expected KX KY X0 Y0 X1 Y1 ...");
            int[] xy = Arrays.stream(args).skip(2).mapToInt(MaxMoves::parse).toArray();
            System.out.println(maxMoves(parse(args[0]), parse(args[1]), xy));
        } catch (IllegalArgumentException error) {
            System.err.println(error.getMessage());
            System.exit(1);
        }
    }
}
