"""The C interface, as knight_pawns.h declares it. ctypes releases the GIL during each call."""

from ctypes import PYFUNCTYPE, Structure, c_char_p, c_int32, c_size_t, c_uint32, c_void_p

from ._library import lib

__all__ = [
    "ERROR_INTERNAL",
    "MAX_PAWNS",
    "MAX_ROUTE",
    "TABLE_MAX_PAWNS",
    "Game",
    "Position",
    "lib",
    "max_moves_holding_gil",
]

MAX_PAWNS = 24
TABLE_MAX_PAWNS = 15
MAX_ROUTE = 34
ERROR_INTERNAL = -12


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


class Position(Structure):
    _fields_ = (
        ("kx", c_int32),
        ("ky", c_int32),
        ("to_move", c_int32),
        ("moves", c_int32),
        ("pawns_left", c_uint32),
    )


lib.kp_max_moves_in.argtypes = c_int32, c_int32, c_void_p, c_size_t, c_void_p, c_size_t
lib.kp_game_check.argtypes = c_void_p, c_void_p
lib.kp_workspace_size.argtypes = (c_size_t,)
lib.kp_workspace_size.restype = c_size_t
lib.kp_solver_init.argtypes = c_void_p, c_void_p, c_void_p, c_size_t
lib.kp_solver_step.argtypes = c_void_p, c_uint32, c_void_p
lib.kp_solver_step_scores.argtypes = c_void_p, c_uint32, c_void_p, c_size_t
lib.kp_solver_step_line.argtypes = c_void_p, c_uint32, c_void_p, c_size_t
lib.kp_solver_position.argtypes = c_void_p, c_void_p
lib.kp_solver_route.argtypes = c_void_p, c_int32, c_void_p, c_size_t
lib.kp_solver_capture.argtypes = c_void_p, c_int32
lib.kp_solver_undo.argtypes = (c_void_p,)
lib.kp_solver_history.argtypes = c_void_p, c_void_p, c_size_t
lib.kp_error_message.argtypes = (c_int32,)
lib.kp_error_message.restype = c_char_p
lib.kp_version.restype = c_uint32

max_moves_holding_gil = PYFUNCTYPE(c_int32, *lib.kp_max_moves_in.argtypes)(("kp_max_moves_in", lib))
