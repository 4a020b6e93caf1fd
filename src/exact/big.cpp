// Big, on Boost.Multiprecision's integers.
#include "exact/big.hpp"

// GCC sees overflows that cannot happen in Boost's union of inline and allocated limbs. It finds
// them after inlining, and so reports them although they are in a system header.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic ignored "-Warray-bounds"
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#pragma GCC diagnostic ignored "-Wrestrict"
#pragma GCC diagnostic ignored "-Wstringop-overflow"
#pragma GCC diagnostic ignored "-Wstringop-overread"
#endif

// The npm package leaves out what it cannot reach, for the size of its download: the decimals,
// which only the program reads, and Boost's errors, which also hold the paths of its headers.
#ifdef CAROM_SMALL_DOWNLOAD
#include <boost/throw_exception.hpp>
#include <cstdlib>
#undef BOOST_THROW_EXCEPTION
#define BOOST_THROW_EXCEPTION(error) std::abort()
#endif

#include <algorithm>
#include <bit>
#include <boost/multiprecision/cpp_int.hpp>
#include <cstdint>
#include <functional>

#include "support/math.hpp"

namespace carom::exact {
namespace {

// The dynamic backend: the fixed-size one of Boost 1.74 gives wrong signs for wide products.
using Integer = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                              boost::multiprecision::et_off>;

#ifdef CAROM_SMALL_DOWNLOAD
constexpr bool has_decimals = false;
#else
constexpr bool has_decimals = true;
#endif

Integer times_five_to(const Integer& integer, int exponent) {
  if (!has_decimals || exponent == 0) return integer;
  return integer * pow(Integer(5), static_cast<unsigned>(exponent));
}

}  // namespace

/// integer × 2^twos × 5^fives
struct Big::Parts {
  Integer integer;
  int twos = 0;
  int fives = 0;

  template <class Operation>
  [[nodiscard]] Parts combine(const Parts& other, Operation operation) const {
    Parts result{0, math::min(twos, other.twos), math::min(fives, other.fives)};
    const auto aligned = [&](const Parts& parts) {
      const auto shift = static_cast<unsigned>(parts.twos - result.twos);
      return parts.fives == result.fives
                 ? parts.integer << shift
                 : times_five_to(parts.integer, parts.fives - result.fives) << shift;
    };
    // One of the two is usually aligned already, and need not be copied.
    const auto is_aligned = [&](const Parts& parts) {
      return parts.twos == result.twos && parts.fives == result.fives;
    };
    const Integer first = is_aligned(*this) ? Integer() : aligned(*this);
    const Integer second = is_aligned(other) ? Integer() : aligned(other);
    result.integer =
        operation(is_aligned(*this) ? integer : first, is_aligned(other) ? other.integer : second);
    return result;
  }
};

Big::Big(Parts&& parts)
    : parts_(parts.integer.is_zero() ? nullptr : std::make_shared<const Parts>(std::move(parts))) {}

Big::Big(const Big& other) noexcept = default;
Big::Big(Big&& other) noexcept = default;
Big& Big::operator=(const Big& other) noexcept = default;
Big& Big::operator=(Big&& other) noexcept = default;
Big::~Big() = default;

Big::Big(double value) : Big(Wide(value)) {}

// Trailing zeros would lengthen every product.
Big::Big(Wide value) {
  const auto digits = static_cast<std::int64_t>(value.fraction() * 0x1p53);
  if (digits == 0) return;
  const int zeros = std::countr_zero(static_cast<std::uint64_t>(digits));
  *this = Big(Parts{digits / (std::int64_t{1} << zeros), value.exponent() - 53 + zeros});
}

#ifndef CAROM_SMALL_DOWNLOAD
// Digit by digit, since Boost would read a leading zero as octal.
Big::Big(std::string_view digits, int exponent) {
  Integer integer;
  for (; !digits.empty(); digits.remove_prefix(math::min<std::size_t>(18, digits.size()))) {
    std::uint64_t part = 0;
    std::uint64_t scale = 1;
    for (const char digit : digits.substr(0, 18)) {
      part = part * 10 + static_cast<std::uint64_t>(digit - '0');
      scale *= 10;
    }
    integer = integer * scale + part;
  }
  *this = Big(Parts{std::move(integer), exponent, exponent});
}
#endif

int Big::sign() const { return parts_ ? parts_->integer.sign() : 0; }

int Big::length() const { return parts_ ? static_cast<int>(msb(abs(parts_->integer))) + 1 : 0; }

Wide Big::approximate() const {
  if (!parts_) return {};
  Integer magnitude = times_five_to(abs(parts_->integer), math::max(0, parts_->fives));
  int twos = parts_->twos;
  bool inexact = false;
  if (has_decimals && parts_->fives < 0) {
    const Integer divisor = times_five_to(1, -parts_->fives);
    const int room =
        math::max(0, static_cast<int>(msb(divisor)) + 64 - static_cast<int>(msb(magnitude)));
    Integer remainder;
    divide_qr(Integer(magnitude << room), divisor, magnitude, remainder);
    inexact = !remainder.is_zero();
    twos -= room;
  }
  // The last of 63 bits notes whether any were dropped, so the one rounding to 53 is right.
  const int dropped = math::max(0, static_cast<int>(msb(magnitude)) - 62);
  inexact = inexact || static_cast<int>(lsb(magnitude)) < dropped;
  magnitude >>= dropped;
  return {static_cast<double>(sign() * (magnitude.convert_to<std::int64_t>() | (inexact ? 1 : 0))),
          twos + dropped};
}

Big operator-(const Big& a) {
  return a.parts_ ? Big(Big::Parts{-a.parts_->integer, a.parts_->twos, a.parts_->fives}) : a;
}

Big operator+(const Big& a, const Big& b) {
  if (!a.parts_) return b;
  if (!b.parts_) return a;
  return Big(a.parts_->combine(*b.parts_, std::plus<>()));
}

Big operator-(const Big& a, const Big& b) {
  if (!a.parts_) return -b;
  if (!b.parts_) return a;
  return Big(a.parts_->combine(*b.parts_, std::minus<>()));
}

Big operator*(const Big& a, const Big& b) {
  if (!a.parts_ || !b.parts_) return {};
  return Big(Big::Parts{a.parts_->integer * b.parts_->integer, a.parts_->twos + b.parts_->twos,
                        a.parts_->fives + b.parts_->fives});
}

}  // namespace carom::exact
