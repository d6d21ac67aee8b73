"""Calls librubik from Python: python3 solve.py "R U R' F2 D"

If the library is not in a standard place, put its folder in LD_LIBRARY_PATH.
"""
import ctypes
import sys
from ctypes import POINTER, byref, c_char, c_char_p, c_int, c_uint32, c_void_p


class Cube(ctypes.Structure):
    _fields_ = [("state", c_char * 152), ("colours", c_char * 8)]


class Error(ctypes.Structure):
    _fields_ = [("line", c_uint32), ("column", c_uint32), ("message", c_char * 504)]


rubik = ctypes.CDLL("librubik.so.1")
rubik.rubik_parse.argtypes = [c_char_p, c_int, POINTER(Cube), POINTER(Error)]
rubik.rubik_solver_create.argtypes = [c_void_p, POINTER(c_void_p), POINTER(Error)]
rubik.rubik_solver_destroy.argtypes = [c_void_p]
rubik.rubik_solve.argtypes = [c_void_p, POINTER(Cube), c_void_p, POINTER(c_void_p), POINTER(Error)]
rubik.rubik_solution_moves.argtypes = [c_void_p]
rubik.rubik_solution_moves.restype = c_char_p
rubik.rubik_solution_destroy.argtypes = [c_void_p]


def solve(text: str) -> str:
    """The moves that solve a state or a scramble. Raises ValueError if there are none."""
    cube, error, solver, solution = Cube(), Error(), c_void_p(), c_void_p()
    try:
        if (rubik.rubik_parse(text.encode(), 3, byref(cube), byref(error))
                or rubik.rubik_solver_create(None, byref(solver), byref(error))
                or rubik.rubik_solve(solver, byref(cube), None, byref(solution), byref(error))):
            raise ValueError(error.message.decode())
        return str(rubik.rubik_solution_moves(solution), "ascii")
    finally:
        rubik.rubik_solution_destroy(solution)
        rubik.rubik_solver_destroy(solver)


if __name__ == "__main__":
    try:
        print(solve(" ".join(sys.argv[1:])))
    except ValueError as refusal:
        sys.exit(str(refusal))
