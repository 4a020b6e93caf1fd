#include "exact/big.hpp"

#include <algorithm>
#include <boost/multiprecision/cpp_int.hpp>
#include <cstdint>
#include <functional>

namespace carom::exact {
namespace {

// The dynamic backend: the fixed-size one of Boost 1.74 gives wrong signs for wide products.
using Integer = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                              boost::multiprecision::et_off>;

}  // namespace

/// integer × 2^twos
struct Big::Parts {
  Integer integer;
  int twos = 0;

  /// The integer that gives the same value with a smaller exponent.
  [[nodiscard]] Integer at(int lower_twos) const {
    return integer << static_cast<unsigned>(twos - lower_twos);
  }

  template <class Operation>
  [[nodiscard]] Parts combine(const Parts& other, Operation operation) const {
    const int common = std::min(twos, other.twos);
    return {operation(at(common), other.at(common)), common};
  }
};

Big::Big(Parts&& parts)
    : parts_(parts.integer.is_zero() ? nullptr : std::make_shared<const Parts>(std::move(parts))) {}

Big::Big(double value) {
  int exponent = 0;
  const double fraction = std::frexp(value, &exponent);
  *this = Big(Parts{static_cast<std::int64_t>(fraction * 0x1p53), exponent - 53});
}

int Big::sign() const { return parts_ ? parts_->integer.sign() : 0; }

Wide Big::approximate() const {
  if (!parts_) return {};
  Integer magnitude = abs(parts_->integer);
  const int dropped = std::max(0, static_cast<int>(msb(magnitude)) - 62);
  magnitude >>= dropped;
  return {static_cast<double>(sign() * magnitude.convert_to<std::int64_t>()),
          parts_->twos + dropped};
}

Big operator-(const Big& a) {
  return a.parts_ ? Big(Big::Parts{-a.parts_->integer, a.parts_->twos}) : a;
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
  return Big(Big::Parts{a.parts_->integer * b.parts_->integer, a.parts_->twos + b.parts_->twos});
}

}  // namespace carom::exact
