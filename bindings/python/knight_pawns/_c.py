"""The C interface, as knight_pawns.h declares it. ctypes releases the GIL during each call."""

from ctypes import CDLL, Structure, c_char_p, c_int32, c_size_t, c_uint32, c_void_p
from pathlib import Path

MAX_PAWNS = 24
MAX_ROUTE = 34


class Game(Structure):
    _fields_ = (
        ("pawns", c_void_p),
        ("pawn_count", c_size_t),
        ("kx", c_int32),
        ("ky", c_int32),
        ("width", c_int32),
        ("height", c_int32),
        ("to_move", c_int32),
    )


lib = CDLL(str(next(Path(__file__).parent.glob("*knight_pawns.*"))))
lib.kp_max_moves.argtypes = c_int32, c_int32, c_void_p, c_size_t
lib.kp_game_check.argtypes = c_void_p, c_void_p
lib.kp_workspace_size.argtypes = (c_size_t,)
lib.kp_workspace_size.restype = c_size_t
lib.kp_solver_init.argtypes = c_void_p, c_void_p, c_void_p, c_size_t
lib.kp_solver_step.argtypes = c_void_p, c_uint32, c_void_p
lib.kp_solver_route.argtypes = c_void_p, c_int32, c_void_p, c_size_t
lib.kp_solver_capture.argtypes = c_void_p, c_int32
lib.kp_solver_undo.argtypes = (c_void_p,)
lib.kp_solver_history.argtypes = c_void_p, c_void_p, c_size_t
lib.kp_error_message.argtypes = (c_int32,)
lib.kp_error_message.restype = c_char_p
