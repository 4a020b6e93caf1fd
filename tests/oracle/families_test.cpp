#include "oracle/families.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <cstring>

#include "oracle/exact_pair.hpp"
#include "oracle/oracle.hpp"

namespace carom::oracle {
namespace {

/// Of the family's first 1,000 pairs, how many have the property.
template <class Property>
int per_thousand(Family family, const Property& property) {
  int count = 0;
  for (int i = 0; i < 1000; ++i) {
    const HardPair pair = hard_pair(family, i);
    if (property(pair, Truth(pair.a, pair.b, pair.tolerance))) ++count;
  }
  return count;
}

/// A midpoint rounds one way from just below, and the other way from just above.
bool is_midpoint(const Surd& x) {
  constexpr long shift = 3000;
  const auto beside = [&](int side) {
    return nearest_double({(x.p << shift) + side, x.q << shift, x.n, x.den << shift});
  };
  return beside(-1) != beside(1);
}

TEST(Families, AreTheSameBitsOnEveryPlatform) {
  std::uint64_t hash = 0;
  for (const auto& [a, b, tolerance, until, family] : hard_pairs(20'000)) {
    for (const double x :
         {a.x, a.y, a.r, a.vx, a.vy, b.x, b.y, b.r, b.vx, b.vy, tolerance, until}) {
      std::uint64_t bits = 0;
      std::memcpy(&bits, &x, sizeof bits);
      hash = (hash ^ bits ^ hash >> 32U) * 0x100000001B3U;
    }
  }
  EXPECT_EQ(hash, 0xDE6CF37A65C6C8F9U);
}

TEST(Families, EachHasHitsAndMissesWithAndWithoutATolerance) {
  for (std::size_t i = 0; i < family_count; ++i) {
    const auto family = static_cast<Family>(i);
    for (const bool tolerant : {false, true}) {
      for (const bool hits : {false, true}) {
        if (family == Family::exact_ties && !hits) continue;  // Every tie is a collision.
        const auto property = [&](const HardPair& pair, const Truth& truth) {
          return (pair.tolerance > 0) == tolerant &&
                 truth.first_hit(pair.until).has_value() == hits;
        };
        EXPECT_GT(per_thousand(family, property), 0) << name(family);
      }
    }
  }
}

TEST(Families, ExactTiesTouch) {
  const auto touches = [](const HardPair&, const Truth& truth) { return truth.gap_sign() == 0; };
  EXPECT_GT(per_thousand(Family::exact_ties, touches), 400);
}

TEST(Families, ExactGrazesEnterAsTheyExit) {
  const auto grazes = [](const HardPair&, const Truth& truth) {
    const auto times = truth.contact_times();
    return times && times->enter == times->exit && std::isfinite(times->enter);
  };
  EXPECT_GT(per_thousand(Family::exact_grazes, grazes), 800);
}

TEST(Families, MidpointRootsLieHalfwayBetweenDoubles) {
  const auto halfway = [](const HardPair& pair, const Truth&) {
    const auto roots = ExactPair(to_exact(pair.a, pair.b, pair.tolerance)).roots();
    return roots && (is_midpoint(roots->enter) || is_midpoint(roots->exit));
  };
  EXPECT_EQ(per_thousand(Family::midpoint_roots, halfway), 1000);
  EXPECT_LT(per_thousand(Family::nudged_midpoints, halfway), 100);
}

TEST(Families, WindowsEndAtAndJustBeforeTheHit) {
  const auto at = [](const HardPair& pair, const Truth& truth) {
    return truth.first_hit_time() == pair.until;
  };
  const auto before = [](const HardPair& pair, const Truth& truth) {
    return truth.first_hit_time() == std::nextafter(pair.until, forever);
  };
  EXPECT_GT(per_thousand(Family::window_ends, at), 150);
  EXPECT_GT(per_thousand(Family::window_ends, before), 150);
}

}  // namespace
}  // namespace carom::oracle
