// A small alphabet of strokes, so that the game needs no font file.
#pragma once

#include <array>
#include <string_view>

namespace shooter {

/// Lines through points, with a space to lift the pen. A point is two digits: x from 0 to 4, and y
/// from 0 at the top to 6. Empty for a character that it lacks.
constexpr std::string_view glyph(char c) {
  constexpr std::array<std::string_view, 26> letters{"060110304146 0444",
                                                     "06003041423303 3344453606",
                                                     "4130100105163645",
                                                     "06003041453606",
                                                     "40000646 0333",
                                                     "400006 0333",
                                                     "41301001051636454323",
                                                     "0006 4046 0343",
                                                     "1030 2026 1636",
                                                     "4045361605",
                                                     "0006 401346 0313",
                                                     "000646",
                                                     "0600234046",
                                                     "06004640",
                                                     "100105163645413010",
                                                     "06003041423303",
                                                     "100105163645413010 2446",
                                                     "06003041423303 2346",
                                                     "413010010213334445361605",
                                                     "0040 2026",
                                                     "000516364540",
                                                     "002640",
                                                     "0006234640",
                                                     "0046 4006",
                                                     "002340 2326",
                                                     "00400646"};
  constexpr std::array<std::string_view, 10> digits{
      "100105163645413010",          "112026 1636", "01103041420646",
      "01103041423323 334445361605", "36300444",    "400002324345361605",
      "30100105163645443303",        "004016",      "13020110304142331304051636454433",
      "16364541301001021343"};
  if (c >= 'a' && c <= 'z') return letters[c - 'a'];
  if (c >= 'A' && c <= 'Z') return letters[c - 'A'];
  if (c >= '0' && c <= '9') return digits[c - '0'];
  switch (c) {
    case '.':
      return "2626";
    case ',':
      return "2517";
    case ':':
      return "2222 2525";
    case '-':
      return "1333";
    default:
      return "";
  }
}

}  // namespace shooter
