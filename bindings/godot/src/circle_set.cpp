#include "circle_set.hpp"

#include <bit>
#include <carom/validate.hpp>

#include "snapshots.hpp"

namespace carom::godot {
namespace {

constexpr std::uint64_t set_magic = 0x5445534D4F524143;  // CAROMSET
constexpr std::uint64_t set_format = 1;
constexpr std::size_t word_size = 8;
constexpr std::size_t slot_size = 9 * word_size;
constexpr std::size_t frame_size = 3 * word_size;

}  // namespace

std::vector<std::byte> CircleSet::save() const {
  std::vector<std::byte> bytes(frame_size + slots.size() * slot_size);
  std::size_t used = 0;
  const auto put = [&](std::uint64_t word) {
    for (int shift = 0; shift < 64; shift += 8)
      bytes[used++] = static_cast<std::byte>(word >> shift);
  };
  put(set_magic);
  put(set_format);
  for (const Slot& slot : slots) {
    for (const double number : {slot.x, slot.y, slot.r, slot.vx, slot.vy, slot.mass})
      put(std::bit_cast<std::uint64_t>(number));
    for (const std::uint32_t bits : {slot.layer, slot.mask, slot.group}) put(bits);
  }
  put(hash_bytes(std::span(bytes).first(used)));
  return bytes;
}

CircleSet CircleSet::load(std::span<const std::byte> bytes) {
  std::size_t used = 0;
  const auto take = [&] {
    std::uint64_t word = 0;
    for (int shift = 0; shift < 64; shift += 8)
      word |= std::to_integer<std::uint64_t>(bytes[used++]) << shift;
    return word;
  };
  if (bytes.size() < frame_size || take() != set_magic)
    throw InvalidInput("bytes is not a saved CaromCircles");
  if (take() != set_format) throw InvalidInput("bytes is damaged, or from a newer format");
  if ((bytes.size() - frame_size) % slot_size != 0)
    throw InvalidInput("bytes is damaged: its length is wrong");

  CircleSet set{std::vector<Slot>((bytes.size() - frame_size) / slot_size)};
  bool valid = true;
  for (Slot& slot : set.slots) {
    for (double* number : {&slot.x, &slot.y, &slot.r, &slot.vx, &slot.vy, &slot.mass})
      *number = std::bit_cast<double>(take());
    for (std::uint32_t* bits : {&slot.layer, &slot.mask, &slot.group})
      *bits = static_cast<std::uint32_t>(take());
    if (!slot.live()) slot = {};
    valid = valid && slot.mass > 0;
  }
  const std::uint64_t hash = hash_bytes(bytes.first(used));
  if (take() != hash) throw InvalidInput("bytes is damaged: its checksum is wrong");
  if (!valid || validate(set.view())) throw InvalidInput("bytes is damaged: a circle is not valid");
  return set;
}

}  // namespace carom::godot
