import contextlib
import csv
import io
import json
import math
import os
import random
import subprocess
import unittest

from program import CAROM, ProgramTest, csv_text

TRIO = "id,x,y,r\nzoë,0,0,2\nbartholomew,3,4,3\nc,-2,0,1\n"
ALIGNED = (
    "a    b            relation     gap     x    y   nx   ny\n"
    "zoë  bartholomew  touching       0   1.2  1.6  0.6  0.8\n"
    "zoë  c            overlapping   -1  -1.5    0   -1    0\n"
)


class Formats(ProgramTest):
    def json(self, *arguments, stdin):
        output = self.carom(*arguments, "--format", "json", stdin=stdin).stdout
        return json.loads(output, parse_constant=self.fail)

    def on_terminal(self, *arguments):
        reader, terminal = os.openpty()
        self.addCleanup(os.close, reader)
        with subprocess.Popen(
            [CAROM, *arguments], cwd=self.folder, stdout=terminal, stderr=subprocess.DEVNULL
        ):
            os.close(terminal)
            output = b""
            # Linux ends a terminal's output with an error, and macOS with an empty read.
            with contextlib.suppress(OSError):
                while block := os.read(reader, 4096):
                    output += block
        return output.decode().replace("\r\n", "\n")

    @unittest.skipUnless(hasattr(os, "openpty"), "needs a pseudo-terminal")
    def test_a_terminal_gets_an_aligned_table_unless_a_format_is_given(self):
        name = self.file("trio.csv", TRIO)
        self.assertEqual(self.on_terminal("collisions", name), ALIGNED)
        self.assertRegex(self.on_terminal("collisions", name, "--format", "csv"), "^a,b,")

    def test_a_pipe_gets_csv_unless_a_format_is_given(self):
        self.assertRegex(self.carom("collisions", "-", stdin=TRIO).stdout, "^a,b,")
        self.assertEqual(
            self.carom("collisions", "-", "--format=table", stdin=TRIO).stdout, ALIGNED
        )

    def test_a_table_keeps_decimals_far_from_the_origin(self):
        text = "x,y,r\n1000000000,0,0.25\n1000000000.5,0,0.25\n"
        self.assertIn(
            " 1000000000.25 ", self.carom("collisions", "-", "--format=table", stdin=text).stdout
        )

    def test_numbers_read_back_to_the_same_double(self):
        rng = random.Random(3)
        values = [math.ldexp(1 + rng.random(), rng.randint(-1074, 1022)) for _ in range(500)]
        values += [5e-324, 2.2250738585072014e-308, 1.7976931348623157e308, 0.1, 2.0**53 + 2]
        # A point that starts x from another and closes at speed 1 meets it at time x.
        text = csv_text("x1,y1,r1,x2,y2,r2,vx2", [(0, 0, 0, x, 0, 0, -1) for x in values])
        for rows in (self.rows("pairs", "-", stdin=text), self.json("pairs", "-", stdin=text)):
            self.assertEqual([float(row["time"]) for row in rows], values)

    def test_json_has_strings_for_infinity_and_null_for_nothing(self):
        rows = self.json("pairs", "-", stdin="x1,y1,r1,x2,y2,r2\n0,0,1,2,0,1\n0,0,1,3,0,1\n")
        self.assertEqual(
            [(row["enter"], row["exit"], row["time"]) for row in rows],
            [("-Infinity", "Infinity", 0), (None, None, None)],
        )

    def test_json_without_rows_is_an_empty_array(self):
        self.assertEqual(self.json("collisions", "-", stdin="x,y,r\n"), [])

    def test_json_has_numbers_for_rows_and_strings_for_ids(self):
        named = self.file("named.csv", "id,x,y,r\n007,0,0,1\n")
        (row,) = self.json("collisions", named, "-", stdin="x,y,r\n0,0,1\n")
        self.assertEqual((row["a"], row["b"]), ("007", 0))

    def test_any_id_survives_csv_and_json(self):
        ids = ["a,b", 'say "hi"', "two\r\nlines", " padded ", "back\\slash", "\x01", "円🎱", ""]
        text = io.StringIO()
        writer = csv.writer(text, quoting=csv.QUOTE_ALL)
        writer.writerow(["x1", "y1", "r1", "id", "x2", "y2", "r2"])
        writer.writerows([0, 0, 1, name, 0, 0, 1] for name in ids)
        for read in (self.rows, self.json):
            self.assertEqual([row["id"] for row in read("pairs", "-", stdin=text.getvalue())], ids)

    def test_json_stays_valid_when_an_id_is_not_utf8(self):
        text = b"id,x,y,r\nzo\xeb,0,0,1\n\xed\xa0\x80,0,0,1\n"
        (row,) = self.json("collisions", "-", stdin=text)
        self.assertEqual((row["a"], row["b"]), ("zo\ufffd", "\ufffd" * 3))

    def test_a_table_spells_out_control_characters(self):
        text = 'id,x,y,r\n"a\nb",0,0,1\n\x1b[2J,0,0,1\n'
        output = self.carom("collisions", "-", "--format=table", stdin=text).stdout
        self.assertIn("a\\x0ab  \\x1b[2J", output)

    def test_line_ends_blanks_and_a_byte_order_mark_change_nothing(self):
        for text in (
            "x,y,r\r\n0,0,1\r\n2,0,1\r\n",
            "x,y,r\r0,0,1\r2,0,1",
            "\ufeffx, y, r\n\n 0 ,\t-0, +1\n  \n2., .0, 1E0\n\n",
        ):
            (row,) = self.rows("collisions", "-", stdin=text)
            self.assertEqual((row["a"], row["b"], row["relation"]), ("0", "1", "touching"))


if __name__ == "__main__":
    unittest.main()
