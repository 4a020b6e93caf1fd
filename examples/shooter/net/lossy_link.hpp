// Delays and loses datagrams on purpose, to show what the game does on a poor network.
#pragma once

#include <cstdint>
#include <random>
#include <utility>
#include <vector>

#include "net/datagram.hpp"

namespace shooter {

class LossyLink {
 public:
  /// `loss` is the chance of losing each datagram.
  LossyLink(Seconds lag, double loss, std::uint32_t seed) : lag_(lag), loss_(loss), random_(seed) {}

  /// Takes what is sent now, and returns what comes out of the far end now.
  [[nodiscard]] Outbox pass(Outbox sent, Seconds elapsed) {
    now_ += elapsed;
    for (Datagram& datagram : sent) {
      const double luck = static_cast<double>(random_()) / std::minstd_rand::modulus;
      if (luck >= loss_) queue_.emplace_back(now_ + lag_, std::move(datagram));
    }
    Outbox arrived;
    auto next = queue_.begin();
    for (; next != queue_.end() && next->first <= now_; ++next) {
      arrived.push_back(std::move(next->second));
    }
    queue_.erase(queue_.begin(), next);
    return arrived;
  }

 private:
  Seconds lag_;
  double loss_;
  std::minstd_rand random_;
  Seconds now_ = 0;
  std::vector<std::pair<Seconds, Datagram>> queue_;
};

}  // namespace shooter
