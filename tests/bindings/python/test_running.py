"""Progress, cancelling, threads, forks and Python's exit."""
import itertools
import threading
import time
import tracemalloc
from collections.abc import Generator

import librubik
from support import AN_HOUR, SCRAMBLE, Case, run_python

# Programs of their own begin with this. It is set once a search is under way.
STARTED = "started = threading.Event()\nhear = lambda progress: started.set()\n"
ENDLESS = "librubik.solutions('', goal='eo', max_length=14)"


def endless() -> Generator[librubik.Solution, None, None]:
    return librubik.solutions("", goal="eo", max_length=14)


class Stopping(Case):
    def assert_threads_end(self) -> None:
        for thread in threading.enumerate():
            if thread.name == "librubik":
                thread.join(20)
                self.assertFalse(thread.is_alive())

    def test_progress_is_heard_and_may_raise(self) -> None:
        def hear(progress: librubik.Progress) -> None:
            if progress.best_length is not None:
                raise LookupError(progress)

        with self.assertRaises(LookupError) as caught:
            librubik.solve(SCRAMBLE, time_ms=AN_HOUR, progress=hear)
        progress = caught.exception.args[0]
        self.assertEqual(progress.activity, "searching")
        self.assertIn(progress.lower_bound, range(1, progress.best_length))

    def test_another_thread_runs_meanwhile_and_can_cancel(self) -> None:
        cancel = threading.Event()
        threading.Timer(0.1, cancel.set).start()
        with self.assert_refused("cancelled"):
            librubik.solve(SCRAMBLE, time_ms=AN_HOUR, cancel=cancel)
        with self.assert_refused("cancelled"):
            librubik.solve_many(["R"], cancel=cancel, keep_going=True)

    def test_the_making_of_tables_is_cancelled(self) -> None:
        cancel = threading.Event()

        def hear(progress: librubik.Progress) -> None:
            if progress.activity == "making_tables" and progress.fraction > 0:
                cancel.set()

        with self.assertLogs("librubik"), self.assert_refused("cancelled"):
            librubik.build_tables(cancel=cancel, progress=hear)

    def test_a_callback_cannot_use_its_own_solver(self) -> None:
        with self.assert_refused("bad_argument", "callback"):
            librubik.solve(SCRAMBLE, time_ms=AN_HOUR, progress=lambda _: librubik.solve("R"))
        self.assertEqual(librubik.solve("R").moves, "R'")

    def test_a_list_is_solved_on_several_threads_at_once(self) -> None:
        both = threading.Barrier(2, timeout=20)

        def meet(_: librubik.Progress) -> None:
            both.wait()
            raise LookupError

        with self.assertRaises(LookupError):
            librubik.solve_many([SCRAMBLE] * 4, time_ms=AN_HOUR, threads=2, progress=meet)
        self.assert_threads_end()

    def test_an_iterator_waits_and_stops_when_dropped(self) -> None:
        solutions = endless()
        self.assertEqual(len(set(itertools.islice(solutions, 2000))), 2000)
        tracemalloc.start()
        time.sleep(0.3)
        grown = tracemalloc.get_traced_memory()[0]
        tracemalloc.stop()
        self.assertLess(grown, 100_000)
        self.assertEqual(librubik.solve("F", goal="eo").length, 1)
        del solutions
        self.assert_threads_end()


class Processes(Case):
    def test_ctrl_c(self) -> None:
        for call in ("librubik.solve(SCRAMBLE, time_ms=AN_HOUR)",
                     "librubik.solve_many([SCRAMBLE] * 9, time_ms=AN_HOUR)",
                     f"all({ENDLESS})"):
            with self.subTest(call):
                self.assertEqual(run_python(f"""
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
try:
    {call}
except KeyboardInterrupt:
    print(librubik.solve("R U"))"""), (0, "U' R'\n", ""))

    def test_python_exits_with_searches_running(self) -> None:
        self.assertEqual(run_python(STARTED + f"""
options = dict(time_ms=AN_HOUR, progress=hear)
threading.Thread(target=librubik.solve, args=[SCRAMBLE], kwargs=options, daemon=True).start()
threading.Thread(target=librubik.solve_many, args=[[SCRAMBLE] * 3], kwargs=options, daemon=True).start()
solutions = {ENDLESS}
next(solutions)
started.wait()"""), (0, "", ""))

    def test_a_fork_while_a_table_is_being_made(self) -> None:
        self.assertEqual(run_python("""
solver = librubik.Solver()
making, forked = threading.Event(), threading.Event()
hold = lambda progress: (making.set(), forked.wait())
threading.Thread(target=solver.solve, args=[SCRAMBLE], kwargs=dict(progress=hold)).start()
making.wait()
if os.fork() == 0:
    signal.alarm(30)
    print(librubik.apply(SCRAMBLE, solver.solve(SCRAMBLE).moves).solved)
else:
    forked.set()
    os.wait()"""), (0, "True\n", ""))

    def test_a_fork_does_not_take_an_iterator_along(self) -> None:
        self.assertEqual(run_python(f"""
solutions = {ENDLESS}
next(solutions)
if os.fork() == 0:
    try:
        next(solutions)
    except librubik.Error as refusal:
        print(refusal.code)
else:
    os.wait()"""), (0, "bad_argument\n", ""))

    def test_multiprocessing(self) -> None:
        self.assertEqual(run_python("""
import multiprocessing
with multiprocessing.get_context("spawn").Pool(1) as pool:
    print(*pool.map(librubik.solve, ["R", "U2"]))"""), (0, "R' U2\n", ""))
