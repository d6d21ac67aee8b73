"""Keeps the man pages, docs/cli.md and the shells' completions in step with --help."""
import re
import subprocess
import unittest

from project import BIN, ROOT, output

COMPLETION = ROOT / "scripts/packaging/completion"
PROGRAMS = [name for name in ("rubik", "rubik-cli") if (BIN / name).exists()]


def flags(text: str) -> set[str]:
    return set(re.findall(r"--[a-z][a-z-]*", text))


def offered(program: str, *command: str) -> set[str]:
    """The options that --help lists."""
    text = output(BIN / program, *command, "--help")
    return set(re.findall(r"^  (?:-\w, )?(--[a-z-]+)", text, re.M))


def commands() -> list[str]:
    return re.findall(r"^  ([a-z]+) ", output(BIN / "rubik-cli", "--help"), re.M)


def usages() -> list[tuple[str, ...]]:
    return [(name,) for name in PROGRAMS] + [("rubik-cli", command) for command in commands()]


def man_page(program: str) -> str:
    return (ROOT / f"docs/man/{program}.1").read_text().replace("\\-", "-")


def bash_offers(*words: str) -> list[str]:
    script = ('source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1));'
              '"_${1/-/_}" "$1" "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[@]}"')
    return output("bash", "-c", script, COMPLETION / f"{words[0]}.bash", *words).split()


def zsh_specifications(*words: str) -> str:
    script = '_arguments() { print -rl -- "$@" }; words=("$@"); CURRENT=$#; eval "$(<$0)"'
    return output("zsh", "-fc", script, COMPLETION / f"{words[0]}.zsh", *words)


class Usage(unittest.TestCase):
    def test_man_pages_describe_every_option(self) -> None:
        for program in PROGRAMS:
            known = {flag for usage in usages() if usage[0] == program for flag in offered(*usage)}
            described = re.findall(r"^\.TP\n\.B[IR]? (--[a-z-]+)", man_page(program), re.M)
            self.assertEqual(set(described), known)

    def test_the_man_page_gives_each_command_its_options(self) -> None:
        sections = dict(re.findall(r"^\.SS (\w+)(.*?)(?=^\.S)", man_page("rubik-cli"), re.M | re.S))
        self.assertEqual(list(sections), commands())
        for command, text in sections.items():
            self.assertEqual(flags(text) | {"--help"}, offered("rubik-cli", command), command)

    def test_the_manual_names_every_option_of_the_command_line(self) -> None:
        named = flags((ROOT / "docs/cli.md").read_text()) | {"--help"}
        for command in commands():
            self.assertEqual(offered("rubik-cli", command) - named, set(), command)

    def test_both_shells_offer_every_option(self) -> None:
        for usage in usages():
            with self.subTest(usage=usage):
                self.assertEqual(set(bash_offers(*usage, "--")), offered(*usage))
                self.assertEqual(flags(zsh_specifications(*usage, "--")), offered(*usage))

    def test_both_shells_offer_every_command(self) -> None:
        self.assertEqual(bash_offers("rubik-cli", ""), [*commands(), "--help", "--version"])
        self.assertEqual(re.findall(r"(\w+)\\:", zsh_specifications("rubik-cli", "")), commands())

    def test_the_values_that_are_offered_are_taken(self) -> None:
        tried = 0
        for usage in usages():
            specifications = zsh_specifications(*usage, "--")
            for flag, values in re.findall(r"^(--[a-z-]+)=.*:\((.*)\)$", specifications, re.M):
                self.assertEqual(bash_offers(*usage, flag, ""), values.split())
                for value in [*values.split(), "nonsense"]:
                    done = subprocess.run([str(BIN / usage[0]), *usage[1:], flag, value, "--help"],
                                          capture_output=True, timeout=60)
                    self.assertEqual(done.returncode, 2 if value == "nonsense" else 0, done.args)
                    tried += 1
        self.assertGreater(tried, 0)


if __name__ == "__main__":
    unittest.main()
