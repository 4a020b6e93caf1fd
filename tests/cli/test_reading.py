"""However a file is saved, it reads as the clean one does, or is refused with the way out."""

import json
import math
import random
import re
import unittest

from program import ProgramTest

# Rows 0 and 1 touch only as written, and rows 1 and 2 overlap.
CIRCLES = [[0, 0, 0.1], [0.3, 0, 0.2], [0.3, -1.5, 1.5]]
FOUND = [("0", "1", "touching"), ("0", "2", "overlapping"), ("1", "2", "overlapping")]
BODY = "0,0,0.1\n0.3,0,0.2\n0.3,-1.5,1.5\n"
CLEAN = "x,y,r\n" + BODY
OBJECTS = [dict(zip("xyr", circle)) for circle in CIRCLES]


def laid_out(row, header=None):
    """`row` is a format over x, y, r, the diameter d and the row's number i."""
    rows = [row.format(x=x, y=y, r=r, d=2 * r, i=i) for i, (x, y, r) in enumerate(CIRCLES)]
    return "\n".join(([header] if header else []) + rows) + "\n"


class ReadingTest(ProgramTest):
    def same(self, text, *flags):
        with self.subTest(text=text, flags=flags):
            rows = self.rows("collisions", "-", *flags, stdin=text)
            self.assertEqual([(row["a"], row["b"], row["relation"]) for row in rows], FOUND)
            self.assertAlmostEqual(float(rows[2]["gap"]), -0.2)
            self.assertEqual((rows[0]["x"], rows[2]["ny"]), ("0.1", "-1"))

    def refused(self, text, *phrases, flags=()):
        with self.subTest(text=text[:200]):
            self.assert_refused(["collisions", "-", *flags], *phrases, stdin=text)


class Text(ReadingTest):
    def test_any_delimiter(self):
        for delimiter in (",", ", ", ";", "\t", "|", " ", "   ", " \t "):
            self.same(CLEAN.replace(",", delimiter))
            self.same(BODY.replace(",", delimiter))

    def test_decimal_commas(self):
        for delimiter in ";\t ":
            self.same(CLEAN.replace(",", delimiter).replace(".", ","))
            self.same(BODY.replace(",", delimiter).replace(".", ","))
        self.same(laid_out('"{x}","{y}","{r}"', '"x","y","r"').replace(".", ","))

    def test_any_encoding(self):
        for encoding in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le"):
            self.same(("\ufeff" + CLEAN.replace("\n", "\r\n")).encode(encoding))
        self.same(CLEAN.encode("utf-16-le"))
        self.same(laid_out("{x},{y},{r},é", "x,y,r,catégorie").encode("cp1252"))

    def test_what_stands_above_the_rows(self):
        for top in ("sep=,\n", "3\n", "Survey of 2024\n\n", "Plot 7,,\n,,\n", "# a\n#\n# b 1 2\n"):
            self.same(top + CLEAN)
            self.same(top + BODY)

    def test_blank_rows_and_comments_among_the_rows(self):
        self.same(CLEAN.replace("\n0.3,0", "\n,,\n\n# 9,9,9\n0.3,0") + "# end")

    def test_comments_that_start_with_two_slashes(self):
        for comment in ("// made on 12 5 2024", "//note", "// 9,9,9", "  // a, b, c", "//"):
            for text in (CLEAN, BODY, CLEAN.replace(",", " ")):
                self.same("".join(f"{comment}\n{line}\n" for line in text.splitlines()) + comment)
        self.same(CLEAN + "//9,9,9\n")
        self.same(laid_out("{x} {y} {r} // circle {i}"))
        self.same(laid_out("{r},{y},{x}", "//R,Y,X"))
        self.refused(CLEAN + "// end\n", "line 5", flags=["--comments=no"])

    def test_a_path_is_no_comment(self):
        text = laid_out("//host/{i},{x},{y},{r}", "file,x,y,r")
        self.same(text)
        self.assertIn("line 2 is read as a row", self.carom("collisions", "-", stdin=text).stderr)
        self.assertEqual(self.rows("collisions", "-", "--comments=yes", stdin=text), [])

    def test_a_row_of_units_may_hold_powers(self):
        for unit in ("(um^2)", "µm²", "mm2", "[m/s^2]", "(1/s)", "m s-1", "(um**3)"):
            self.same(laid_out("{x},{y},{r},9", f"x,y,r,other\n(um),(um),(um),{unit}"))
        for gap in ", ":
            text = "x,y,r,area\n(um),(um),(nm),(um^2)\n0,0,1,9\n".replace(",", gap)
            self.refused(text, "--radius-scale 0.001")
        self.refused("x,y,r\n(1),(2e3),(3)\n" + BODY, "line 2")

    def test_a_header_in_a_comment_as_numpy_writes_it(self):
        self.same(laid_out("{r:.4e} {x:.4e} {y:.4e}", "# r x y"))
        self.same(laid_out("{d},{y},{x}", "# made today\n# diameter,y,x"))

    def test_numbers_as_other_programs_spell_them(self):
        self.same("x,y,r\n-0,+0,1.0D-01\n.3,0.,2e-1\n0.30,\u22121.5,1.5\n")

    def test_a_number_with_two_readings_needs_the_decimal_mark(self):
        text = "x;y;r\n0;0;1\n1,500;0;1\n"
        self.refused(text, "line 3, column 1 (x)", "--decimal")
        self.assertEqual(len(self.rows("collisions", "-", "--decimal=comma", stdin=text)), 1)
        self.assertEqual(len(self.rows("collisions", "-", "--decimal=point", stdin=text)), 0)

    def test_no_row_is_lost_or_shifted_in_silence(self):
        self.refused("x,y,r\n0,0,1\n0,5,0,1\n", "line 3", "decimal commas")
        self.refused("x;y;r\n0,5;0;1\n0.5;0;1\n", "line 3", "decimal point")
        self.refused("0,O,1\n" + BODY, "line 1, column 2")
        self.refused("1,1,1\n" + CLEAN, "line 1", "--skip 1")
        self.refused(CLEAN + CLEAN, "line 5", "not a number")
        self.refused("id,x,y,r\n#1,0,0,1\n2,0,0,1\n", "line 2", "--comments")
        self.refused("id,x,y,r\na,0,0,1\nb,1,0,1\nTotal,1,0,2\n", "line 4", "sums up")
        self.refused("# the columns are r, x and y\n" + BODY, "line 1", "--columns")

    def test_flags_settle_what_is_in_doubt(self):
        self.same("1,1,1\n" + CLEAN, "--skip", "1")
        self.same(laid_out("#{i},{x},{y},{r}", "colour,x,y,r"), "--comments", "no")
        self.same("name,x,y,r\n#9,0,0,9\n" + laid_out("a,{x},{y},{r}"), "--comments", "yes")
        self.same(CLEAN.replace(",", "|"), "--delimiter", "bar")

    def test_the_numbered_header_of_pandas_is_not_taken_for_a_circle(self):
        plain = laid_out("{x:.1f},{y:.1f},{r}", "0,1,2")
        self.refused(plain, "line 1", "--skip 1", "--skip 0")
        self.same(plain, "--skip=1")
        self.assertIn("4 circles", self.carom("collisions", "-", "--skip=0", stdin=plain).stderr)
        self.assertIn("2 circles", self.carom("collisions", "-", stdin="0,1,2\n3,4,0.5\n").stderr)
        indexed = laid_out("{i},{x},{y},{r}", ",0,1,2")
        self.refused(indexed, "--skip 1", flags=["--columns=_,x,y,r"])
        self.same(indexed, "--columns=_,x,y,r", "--skip=1")

    def test_a_count_that_disagrees_is_mentioned(self):
        result = self.carom("collisions", "-", stdin="4\n" + BODY)
        self.assertIn("the number above the rows is 4, but there are 3", result.stderr)

    def test_other_formats_are_named(self):
        self.refused(b"PK\x03\x04\x14\0", "save the sheet as CSV")
        self.refused(b"\x1f\x8b\x08\0", "gunzip")


class Columns(ReadingTest):
    def test_the_usual_spellings_in_any_order(self):
        for header in (
            "R,Y,X",
            "rad,cy,cx",
            "radius,center_y,center_x",
            "Radius (pixels),Y (pixels),X (pixels)",
            "raio,posY,posX",
            "straal,y [mm],x [mm]",
        ):
            self.same(laid_out("{r},{y},{x}", header))
        self.same(laid_out("oak,{x},{y},{d}", "species,X,Y,Diameter"))

    def test_the_usual_spellings_of_a_velocity(self):
        for names in ("vx,vy", "xMov,yMov", "Velocity X (m/s),Velocity Y (m/s)", "dx,dy"):
            text = f"x,y,r,{names}\n0,0,1,3,4\n6,8,4,0,0\n"
            (row,) = self.rows("hits", "-", "--until=9", stdin=text)
            self.assertEqual(row["time"], "1")

    def test_a_colour_is_not_a_radius(self):
        self.same(laid_out("{x},{y},9,9,9,{r}", "x,y,r,g,b,radius"))

    def test_other_widths_need_columns(self):
        text = "3\n" + laid_out("{x} {y} 9 9 {r} 1 0 0 255")
        self.refused(text, "9 columns", "--columns")
        for columns in ("x,y,vx,vy,r,mass", "x,y,_,_,r", "1,2,5", "r=5,x=1,y=2"):
            self.same(text, "--columns", columns)

    def test_columns_by_name(self):
        text = laid_out("{d},{x},{y}", "DBH,east,north")
        self.refused(text, "no column x", "--columns")
        self.same(text, "--columns", "x=east,y=north,diameter=dbh")
        self.same(laid_out("{r},{x},{y}", "size,a,b"), "--columns", "a,b,size")

    def test_columns_that_make_no_sense_are_refused(self):
        for columns, cause in {
            "x,y,r,r": "twice",
            "r=4": "column 4",
            "r=0": "count from 1",
            "r=size": '"size"',
            "spin=1": "is not one of",
            "y,x,r": "its heading is",
        }.items():
            self.refused(CLEAN, cause, flags=["--columns", columns])

    def test_each_file_may_have_its_own_columns(self):
        first, second = self.file("a.txt", "1 5 5\n"), self.file("b.txt", "0 0 1\n5 7 1\n")
        flags = ["--columns", "r,x,y", "--columns", "x,y,r"]
        self.assertEqual(self.names("collisions", first, second, *flags), [("0", "1")])

    def test_radii_in_another_unit_are_scaled_exactly(self):
        text = "x (m),y (m),diameter (cm)\n0,0,20\n0.3,0,40\n0.3,-1.5,300\n"
        self.refused(text, "--radius-scale 0.01")
        self.same(text, "--radius-scale", "0.01")

    def test_bounding_boxes_are_not_guessed_at(self):
        body = "1,-0.1,-0.1,0.2,0.2\n2,0.1,-0.2,0.4,0.4\n3,-1.2,-3,3,3\n"
        for header in (" ,X,Y,Width,Height\n", " ,BX,BY,Width,Height\n"):
            self.refused(header + body, "--corner")
            self.same(header + body, "--corner")
        self.same(laid_out("{x},{y},{d},{d}", "X,Y,Width,Height"), "--columns", "diameter=width")

    def test_the_summary_gives_the_columns_the_counts_and_the_deepest_overlap(self):
        text = laid_out("{x},{y},{d},oak", "cx,cy,Diam,species")
        self.assertEqual(
            self.carom("collisions", "-", stdin=text).stderr,
            'standard input: read x = "cx", y = "cy", diameter = "Diam"; ignored "species"\n'
            "3 circles: 3 collisions (2 overlapping, 1 touching)\n"
            "The deepest overlap is 0.2, between row 1 and row 2.\n",
        )

    def test_the_summary_says_what_filters_rule_out(self):
        self.assert_says(
            self.carom(
                "collisions", "-", stdin=laid_out("{x},{y},{r},{i},1", "x,y,r,Layer,Group")
            ).stderr,
            "layer 0 leaves out 1 row;",
            "pairs within a group do not count",
        )

    def test_hits_without_velocities_says_so(self):
        self.assertIn(
            "no velocity column", self.carom("hits", "-", "--until=1", stdin=CLEAN).stderr
        )


class Json(ReadingTest):
    def test_objects_or_arrays_at_the_top_or_under_a_key_or_on_lines(self):
        for rows in (OBJECTS, CIRCLES):
            self.same(json.dumps(rows, indent=1))
            self.same(json.dumps({"n": 3, "tags": ["a"], "result": {"best": rows}}))
            self.same("".join(json.dumps(row) + "\r\n" for row in rows))

    def test_nested_centres_strings_and_the_split_form_of_pandas(self):
        self.same(json.dumps([{"center": [x, y], "radius": str(r)} for x, y, r in CIRCLES]))
        self.same(json.dumps({"columns": list("ryx"), "data": [row[::-1] for row in CIRCLES]}))

    def test_every_digit_is_kept(self):
        for text in (
            "[[0,0,0.1],[0.3" + "0" * 40 + "1,0,0.2]]",
            f"[[0,0,0],[{10**22 + 1},0,1e22]]",
        ):
            self.assertEqual(self.rows("collisions", "-", stdin=text), [])
            self.assertEqual(len(self.rows("collisions", "-", "--as-doubles", stdin=text)), 1)

    def test_two_lists_need_a_key(self):
        text = json.dumps({"before": [[0, 0, 1]], "after": CIRCLES})
        self.refused(text, '"before", "after"', "--key")
        self.same(text, "--key", "after")

    def test_comments_trailing_commas_and_the_nan_of_python_do_no_harm(self):
        self.same("// made today\n[[0,0,0.1/* r */], [0.3,0,0.2,], // next\n[0.3,-1.5,1.5],]")
        self.same(
            json.dumps([{**row, "score": [math.nan, -math.inf, None, True]} for row in OBJECTS])
        )
        self.refused('[{"x":NaN,"y":0,"r":1}]', "[0].x", "not a number")
        self.refused('[{"x":null,"y":0,"r":1}]', "[0].x", "null")

    def test_strings_and_numbers_read_as_in_python(self):
        rng = random.Random(1)
        letters = 'a0 ,:]}"\\/\b\f\n\r\t\x01\x7f\u00e9\u534a\U0001f600\ud83d\ude00'
        rows = [
            {
                "id": "".join(rng.choices(letters, k=rng.randint(1, 12))),
                "x": round(rng.uniform(-9, 9), rng.randint(0, 17)) * 10.0 ** rng.randint(-20, 20),
                "y": i,
                "r": 0,
            }
            for i in range(5000)
        ]
        for style in ({"indent": "\t"}, {"separators": ",:"}):
            text = json.dumps(rows, **style).replace("/", "\\/")
            result = self.carom("simulate", "-", "--until=0", "--format=json", stdin=text)
            found = [(row["id"], row["x"]) for row in json.loads(result.stdout, parse_int=float)]
            right = [
                (re.sub("[\ud800-\udfff]", "\ufffd", row["id"]), row["x"])
                for row in json.loads(text)
            ]
            self.assertEqual([pair for pair in zip(found, right) if pair[0] != pair[1]], [])
            self.assertEqual(len(found), len(rows))

    def test_a_file_cut_anywhere_is_refused(self):
        text = '{"c":[{"id":"\\u00e9\\n","x":-1e0,"y":10,"r":1,"k":[true]}]}'
        self.carom("collisions", "-", stdin=text)
        for size in range(1, len(text)):
            self.refused(text[:size], "line 1: bad JSON")

    def test_bad_syntax_says_what_was_expected(self):
        for text, expected in {
            "[[0,0 1]]": "a comma or ]",
            "[[0,,1]]": "a value",
            "[(0,0,1)]": "a value",
            "[[0,0,1] /* open": "a comma or ]",
            "[{'x':0}]": "a key in double quotes",
            '[{"x"=0}]': "a colon",
            '[{"x":0 "y":0}]': "a comma or }",
            '[{"id":"a\n"}]': "a closing quote",
            '[{"id":"\\q"}]': "an escape",
            '[{"id":"\\u12"}]': "four hexadecimal digits",
            "[[0,0,1]]]": "a value",
        }.items():
            self.refused(text, "bad JSON: expected " + expected)

    def test_a_list_for_each_column_is_refused_with_the_way_out(self):
        self.refused('{"x":[0,1],"y":[0,0],"r":[1,1]}', 'orient="records"')
        self.refused('{"x":{"0":0},"y":{"0":0},"r":{"0":1}}', 'orient="records"')

    def test_a_fault_is_named_by_line_and_path(self):
        self.refused('[{"x":0,"y":0,"r":1},\n{"x":0,"y":0}]', "line 2, [1].r", "missing")
        self.refused("[[0,0,1],\n[0,0]]", "line 2, [1]", "2 values")
        self.refused('[{"x":0,"y":0,"r":1,"r":2}]', "repeated")
        self.refused("[[0,0,1],\n[0,0,1]", "line 2", "bad JSON")
        self.refused("[[0,0,1],7]", "lone value")


class Limits(ReadingTest):
    def test_past_a_limit_the_message_is_short(self):
        for text, cause in {
            "x,y,r\n0,0,0." + "1" * 2000: "limit of 2,000 characters",
            "x,y,r,note\n0,0,1," + "a" * 10_000_000: "limit of 10,000,000 bytes",
            "x,y,r\n0,0,1\n0,0,1" + "," * 100_000: "limit of 100,000 fields",
            '[{"id":"' + "a" * 10_000_001: "limit of 10,000,000 bytes",
            "[[0,0,1" + ",0" * 100_000 + "]]": "limit of 100,000 fields",
            "[" * 100_000: "limit of 100 levels",
            "[[0,0,1e-999999999]]": "too small",
            "[[0,0,1e999999999]]": "too large",
        }.items():
            with self.subTest(cause):
                result = self.carom("collisions", "-", stdin=text, status=2)
                self.assertIn(cause, result.stderr)
                self.assertLess(len(result.stderr), 250)

    def test_a_number_at_the_limit_is_read_whole(self):
        text = "x,y,r\n0,0,1\n2,0,1." + "0" * 1997 + "1\n"
        self.assertEqual(self.rows("collisions", "-", stdin=text)[0]["relation"], "overlapping")


if __name__ == "__main__":
    unittest.main()
