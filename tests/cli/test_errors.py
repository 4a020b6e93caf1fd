import os
import subprocess
import unittest

from program import ARENA, CAROM, RUNNER, ProgramTest


class BadFiles(ProgramTest):
    def refused(self, text, *phrases):
        self.assert_refused(["collisions", self.file("bad.csv", text)], *phrases)

    def test_a_bad_cell_is_named_by_file_line_column_and_cause(self):
        causes = {
            "abc": '"abc" is not a number',
            "1.5x": "is not a number",
            "0x10": "is not a number",
            "+-1": "is not a number",
            "nan": "is not a number",
            "inf": "is not finite",
            "-1": "is negative",
            "1e999": "is too large",
            "1e-999999999": "is too small",
            "": "the field is empty",
            '"1': "never closed",
            '"1"2': "after the closing quote",
        }
        for cell, cause in causes.items():
            with self.subTest(cell):
                text = f"x,y,r\n0,0,1\n0,0,{cell}\n"
                self.refused(text, "bad.csv, line 3, column 3 (r): ", cause)

    def test_lines_are_counted_as_an_editor_counts_them(self):
        self.refused('id,x,y,r\r\n\r\n"two\nlines",0,0,1\r\nb,?,0,1\r\n', "line 5, column 2 (x)")

    def test_a_filter_is_a_whole_number_of_32_bits(self):
        for cell in ("-1", "1.5", "4294967296"):
            self.refused(f"x,y,r,mask\n0,0,1,{cell}\n", "column 4 (mask)", "0 to 4294967295")

    def test_a_row_of_another_width_is_refused(self):
        self.refused("x,y,r\n0,0\n", "line 2, column 3 (r)", "2 fields")
        self.refused("x,y,r\n0,0,1,5\n", "line 2, column 4", "4 fields")

    def test_a_missing_column_is_named(self):
        self.refused("x,y,size\n0,0,1\n", "bad.csv, line 1", "no column r", "x,y,r")
        self.assert_refused(["pairs", ARENA], "no column x1")

    def test_a_repeated_column_is_refused_only_if_it_is_read(self):
        self.refused("x,y,r,x\n0,0,1,0\n", "line 1", "column 1 (x) and column 4 (x)", "x=4")
        self.carom("collisions", "-", stdin="x,y,r,note,note\n0,0,1,a,b\n")

    def test_an_empty_input_does_not_pass_a_check(self):
        self.assert_refused(["collisions", "-", "--check"], "standard input", "empty")

    def test_an_unreadable_file_is_named(self):
        self.assert_refused(["collisions", ARENA, "absent.csv"], "cannot open absent.csv")
        self.assert_refused(["collisions", "."], "cannot")

    def test_a_bad_last_row_leaves_no_partial_result(self):
        text = "x1,y1,r1,x2,y2,r2\n" + "0,0,1,1,0,1\n" * 20_000 + "0,0,1,1,0,-1\n"
        self.assert_refused(["pairs", "-"], "line 20002, column 6 (r2)", stdin=text)

    def test_a_huge_cell_gives_a_short_message(self):
        result = self.carom("collisions", "-", stdin="x,y,r\n0,0," + "9" * 100_000, status=2)
        self.assertLess(len(result.stderr), 200)

    @unittest.skipUnless(os.path.exists("/dev/full"), "needs a device that is always full")
    def test_a_full_disk_is_an_error(self):
        with open("/dev/full", "wb") as full:
            result = subprocess.run(
                [*RUNNER, CAROM, "collisions", ARENA],
                stdout=full,
                stderr=subprocess.PIPE,
                check=False,
            )
        self.assertEqual(result.returncode, 2)
        self.assertIn(b"cannot write", result.stderr)


class Usage(ProgramTest):
    def test_bad_usage_names_the_cause(self):
        causes = {
            "": "name a command",
            "collide": "collide",
            "pair 0,0,1": "two circles",
            "pair 3 3 2 6 5 3": "two circles",
            "pair 0,0,1 0,0,1,1": "X,Y,R or X,Y,R,VX,VY",
            "pair 0,0,1 -1,0,-1": 'second circle, "-1,0,-1", field 3 (r): "-1" is negative',
            "pair -inf,0,1 0,0,1": "is not finite",
            "pair 0,0,1 0,0,1 --steps --format csv": "--steps",
            "pairs": "one file",
            "collisions a b c": "one file or two",
            "collisions - -": "standard input",
            "collisions - --until 1": "--until",
            "collisions - --format xml": "csv|json|table",
            "collisions - --tolerance inf": "--tolerance",
            "collisions - --threads -1": "--threads",
            "collisions - --max-pairs many": "--max-pairs",
            "hits -": "needs --until",
            "hits - --until -1": '--until: "-1" is negative',
            "hits - --until nan": "is not a number",
            "hits - --until 1 --start never": "report|if-approaching|skip",
        }
        for arguments, cause in causes.items():
            with self.subTest(arguments):
                self.assert_refused(arguments.split(), cause)

    def test_every_help_has_examples(self):
        for command in ([], ["pair"], ["pairs"], ["collisions"], ["hits"]):
            text = self.carom(*command, "--help").stdout
            self.assertIn(" ".join(["Examples:\n  carom", *command]), text)

    def test_help_keeps_its_layout_with_any_version_of_cli11(self):
        self.assert_says(
            self.carom("hits", "--help").stdout,
            "first\nUsage: carom hits [OPTIONS] [FILE...]\n\nPositionals:\n  FILE ...    ",
            "\n\nOptions:\n  -h,--help                   Print this help message and exit\n",
            "\n  --check                     Exit with 1 if there is a hit\n",
            "\n  --decimal point|comma       The decimal mark\n",
            "\n  --start report|if-approaching|skip\n" + 30 * " " + "What to do with pairs",
            "a LAMMPS dump):\n  --columns LIST    ",
            "when they meet and part, and the\npoint and normal",
        )
        self.assert_says(
            self.carom("--help").stdout,
            "\n\nCommands:\n  pair                        One pair, in words and figures\n",
            "\n  carom pair 3,3,2 6,5,3                do these two circles collide?\n",
        )
        self.assertNotIn("--by", self.carom("simulate", "--help").stdout)

    def test_the_version_names_an_instruction_set(self):
        self.assertRegex(self.carom("--version").stdout, r"^carom \d+\.\d+\.\d+ \(.+\)\n$")


if __name__ == "__main__":
    unittest.main()
