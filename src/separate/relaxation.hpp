// Removes overlaps by accelerated gradient descent (Nesterov's) on the sum of their squares.
//
// At first a spring ties each circle to its home, and as the springs fade the layout nears one with
// the least movement. Descent alone would only approach a gap of 0, so each circle is enlarged by a
// margin, which grows for as long as the circle overlaps another.
#pragma once

#include <carom/search.hpp>
#include <cstdint>
#include <vector>

#include "separate/layout.hpp"
#include "support/function_ref.hpp"

namespace carom::separation {

class Relaxation {
 public:
  /// It adds its iterations to `total`, and stops when that reaches `max_total`.
  Relaxation(Layout& layout, std::uint32_t& total, std::uint32_t max_total);

  /// Moves the particles until `accept` returns true. It asks when it is stuck, and when it has
  /// `settled`, with no overlap that doubles can see. If it gives up, it returns false and leaves
  /// the best shifts that it found.
  bool run(FunctionRef<bool(bool settled)> accept);

  /// A power of two such that moving this particle to a multiple of it makes no overlap.
  [[nodiscard]] double resolution(std::size_t particle) const;

 private:
  /// What the loop over the pairs needs of a particle, in one cache line.
  struct Node {
    /// The shift at which the forces are taken, which is ahead of the particle's own.
    Point ahead{};
    Point force{};
    double margin = 0;
    double stiffness = 0;
    double mass = 0;
    bool overlaps = false;

    void push(Point by, double contact_stiffness, bool is_overlap) {
      force = force + by;
      stiffness += contact_stiffness;
      overlaps |= is_overlap;
    }
  };

  /// Weighted sums of squares, over the contacts that push.
  struct Energy {
    double of_overlaps = 0;
    double of_margins = 0;

    void add(double overlap, double margin, double stiffness);
  };

  /// Two particles that are near each other.
  struct Link {
    std::uint32_t a;
    std::uint32_t b;
    /// From a's home to b's.
    Point offset;
    double reach;
    double stiffness;
  };

  void find_links();
  void push_pairs();
  void push_from_container();
  void move();
  bool is_stuck();
  bool loosen();
  void restart();

  Layout& layout_;
  std::vector<Node> nodes_;
  std::vector<Link> links_;
  /// The enlarged circles from which the links were found.
  std::vector<Circle> proxies_;
  Searcher searcher_;
  bool links_are_stale_ = true;

  std::uint32_t& total_;
  std::uint32_t max_iterations_;
  std::uint32_t iterations_ = 0;
  double steps_since_restart_ = 0;
  double spring_ = 0;
  /// How many iterations the springs have left, and what each multiplies them by.
  std::uint32_t spring_iterations_ = 0;
  double fading_ = 0;
  /// As a fraction of the radius.
  double widest_margin_ = 0;
  double margin_growth_ = 0;
  Energy energy_;

  double last_energy_ = forever;
  std::uint32_t shakes_ = 0;
  double best_energy_ = forever;
  std::vector<Point> best_shifts_;
};

}  // namespace carom::separation
