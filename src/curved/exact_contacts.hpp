// The contacts of a pairing, from the exact roots of its clearance. This is the last resort, for
// what the floating-point code cannot prove.
#pragma once

#include "curved/pieces.hpp"
#include "exact/real_roots.hpp"

namespace carom::curved {

class ExactContacts {
 public:
  /// It finds the transitions up to `wanted.end`.
  ExactContacts(const Pairing& pairing, const Wanted& wanted);

  [[nodiscard]] Transitions transitions() const;

  /// These two are for a transition that exists, at its true time.
  [[nodiscard]] Vec2 normal_at(int k, double time) const;
  [[nodiscard]] int sign_at(int k, const exact::Polynomial& linear) const;
  /// For a time too small for a normal double.
  [[nodiscard]] exact::Wide approximate_time(int k) const;

 private:
  struct Root {
    std::size_t piece;
    int rank;
  };

  [[nodiscard]] const exact::RealRoots& roots_of(const Root& root) const {
    return roots_[root.piece];
  }

  Wanted wanted_;
  std::vector<Piece> pieces_;
  /// One for each piece that was reached.
  std::vector<exact::RealRoots> roots_;
  std::vector<Root> found_;
};

}  // namespace carom::curved
