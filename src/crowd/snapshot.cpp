// A snapshot as bytes, in the format that docs/crowds.md gives. Like a saved world, it is
// little-endian 64-bit words that end with a checksum.
#include "crowd/snapshot.hpp"

#include <cstring>
#include <string>

#include "world/saving/format.hpp"

namespace carom::crowd {
namespace {

/// "CAROMCRD"
constexpr std::uint64_t crowd_magic = 0x4452434D4F524143;
constexpr std::uint64_t crowd_format = 1;

std::uint32_t bits_of_push(float push) {
  std::uint32_t bits = 0;
  std::memcpy(&bits, &push, sizeof bits);
  return bits;
}

void require_of_save(bool holds, const char* cause) {
  if (!holds) throw InvalidInput(std::string("the saved crowd is damaged: ") + cause);
}

class SaveReader {
 public:
  explicit SaveReader(std::span<const std::byte> bytes) : rest_(bytes) {}

  [[nodiscard]] std::size_t words_left() const { return rest_.size() / 8; }
  /// Of the words that have been read.
  [[nodiscard]] std::uint64_t checksum() const { return sum_; }

  std::uint64_t word() {
    require_of_save(words_left() > 0, "it ends too soon");
    std::uint64_t word = 0;
    for (std::size_t i = 0; i < 8; ++i) word |= static_cast<std::uint64_t>(rest_[i]) << 8 * i;
    rest_ = rest_.subspan(8);
    sum_ = world::format::mix(sum_, word);
    return word;
  }

  float push() {
    const std::uint64_t wide = word();
    // Positive floats order as their bits do.
    require_of_save(wide <= bits_of_push(Snapshot::greatest_push), "a push is out of range");
    const auto bits = static_cast<std::uint32_t>(wide);
    float push = 0;
    std::memcpy(&push, &bits, sizeof push);
    return push;
  }

  /// Appends a list of contacts of one kind, and returns how many there were.
  std::size_t contacts(Kind kind, std::vector<CrowdContact>& out) {
    const std::uint64_t count = word();
    for (std::uint64_t i = 0, last = 0; i < count; ++i) {
      const std::uint64_t key = word();
      const CrowdContact contact{static_cast<std::uint32_t>(key >> 32),
                                 {kind, static_cast<std::uint32_t>(key)}};
      require_of_save(
          (i == 0 || last < key) && (kind == Kind::wall || contact.circle < contact.other.index),
          "its contacts are out of order");
      out.push_back(contact);
      last = key;
    }
    return static_cast<std::size_t>(count);
  }

 private:
  std::span<const std::byte> rest_;
  std::uint64_t sum_ = 0;
};

}  // namespace

std::vector<std::byte> to_bytes(const Snapshot& snapshot) {
  const std::span contacts(snapshot.contacts);
  const std::size_t pairs = snapshot.pushes.size();
  std::vector<std::byte> bytes(8 * (7 + contacts.size() + pairs + 3 * snapshot.wall_pushes.size()));
  std::byte* at = bytes.data();
  std::uint64_t sum = 0;
  const auto put = [&](std::uint64_t word) {
    for (int i = 0; i < 8; ++i) at[i] = static_cast<std::byte>(word >> 8 * i);
    at += 8;
    sum = world::format::mix(sum, word);
  };
  put(crowd_magic);
  put(crowd_format);
  put(snapshot.exponent + Snapshot::greatest_exponent);
  for (const auto list : {contacts.first(pairs), contacts.subspan(pairs)}) {
    put(list.size());
    for (const CrowdContact& contact : list) put(key_of(contact.circle, contact.other.index));
  }
  for (const float push : snapshot.pushes) put(bits_of_push(push));
  put(snapshot.wall_pushes.size());
  for (const WallPush& wall : snapshot.wall_pushes) {
    put(key_of(wall.circle, wall.slot));
    put(wall.primitive);
    put(bits_of_push(wall.push));
  }
  put(sum);
  return bytes;
}

Snapshot from_bytes(std::span<const std::byte> bytes) {
  SaveReader reader(bytes);
  if (reader.words_left() < 2 || reader.word() != crowd_magic) {
    throw InvalidInput("the bytes are not a saved crowd: they do not begin with CAROMCRD");
  }
  const std::uint64_t format = reader.word();
  if (format > crowd_format) {
    throw InvalidInput("the saved crowd has format " + std::to_string(format) +
                       ", which is newer than this Carom's " + std::to_string(crowd_format) +
                       ": load it with a newer Carom");
  }
  require_of_save(format == crowd_format, "there is no such format");

  Snapshot snapshot;
  const std::uint64_t biased = reader.word();
  require_of_save(biased <= std::uint64_t{2} * Snapshot::greatest_exponent,
                  "its unit is out of range");
  snapshot.exponent = static_cast<int>(biased) - Snapshot::greatest_exponent;
  snapshot.pushes.resize(reader.contacts(Kind::circle, snapshot.contacts));
  reader.contacts(Kind::wall, snapshot.contacts);
  for (float& push : snapshot.pushes) push = reader.push();
  for (std::uint64_t left = reader.word(); left > 0; --left) {
    const std::uint64_t key = reader.word();
    const std::uint64_t primitive = reader.word();
    const WallPush wall{static_cast<std::uint32_t>(key >> 32), static_cast<std::uint32_t>(key),
                        primitive, reader.push()};
    require_of_save(snapshot.wall_pushes.empty() || snapshot.wall_pushes.back().precedes(wall),
                    "its pushes are out of order");
    snapshot.wall_pushes.push_back(wall);
  }
  const std::uint64_t checksum = reader.checksum();
  require_of_save(reader.word() == checksum, "its checksum is wrong");
  require_of_save(reader.words_left() == 0 && bytes.size() % 8 == 0, "it goes on after its end");
  return snapshot;
}

}  // namespace carom::crowd
