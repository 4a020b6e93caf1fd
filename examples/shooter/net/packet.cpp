// Each layout is written once, and serves both to write and to read. Numbers are little-endian.
#include "net/packet.hpp"

namespace shooter {
namespace {

constexpr std::uint32_t magic = 0x4D524143;  // "CARM"

struct Writer {
  Bytes bytes;

  template <class T>
  void field(T& value) {
    for (std::size_t i = 0; i < sizeof value; ++i) {
      bytes.push_back(static_cast<std::uint8_t>(static_cast<std::uint64_t>(value) >> 8 * i));
    }
  }

  template <class T>
  void length(std::vector<T>& list, std::size_t /*most*/) {
    bytes.push_back(static_cast<std::uint8_t>(list.size()));
  }

  static void require(bool /*condition*/) {}
};

struct Reader {
  const Bytes& bytes;
  std::size_t position = 0;
  bool valid = true;

  template <class T>
  void field(T& value) {
    require(position + sizeof value <= bytes.size());
    if (!valid) return;
    std::uint64_t bits = 0;
    for (std::size_t i = 0; i < sizeof value; ++i)
      bits |= std::uint64_t{bytes[position++]} << 8 * i;
    require(!std::is_same_v<T, bool> || bits <= 1);
    value = static_cast<T>(bits);
  }

  template <class T>
  void length(std::vector<T>& list, std::size_t most) {
    std::uint8_t count = 0;
    field(count);
    require(count <= most);
    if (valid) list.resize(count);
  }

  void require(bool condition) { valid = valid && condition; }
};

void fields(auto& stream, auto&... values) { (stream.field(values), ...); }

void layout(auto& stream, Join& join) {
  auto rules = static_cast<std::uint8_t>(join.version | (join.mode == Mode::horde ? 0x80 : 0));
  fields(stream, join.token, rules, join.leaving);
  join.version = rules & 0x7F;
  join.mode = rules > 0x7F ? Mode::horde : Mode::versus;
}

void layout(auto& stream, Refusal& refusal) {
  fields(stream, refusal.token, refusal.reason);
  stream.require(refusal.reason <= Refusal::Reason::wants_versus);
}

void layout(auto& stream, Welcome& welcome) {
  fields(stream, welcome.token, welcome.present);
  stream.require(welcome.present >= 1 && welcome.present <= max_players);
}

void layout(auto& stream, Start& start) {
  fields(stream, start.token, start.match, start.ticks, start.seat);
  stream.length(start.addresses, max_players);
  stream.require(start.seat > 0 && start.seat < start.addresses.size());
  for (Address& address : start.addresses) fields(stream, address.ip, address.port);
}

void layout(auto& stream, Status& status) {
  fields(stream, status.match, status.sender);
  stream.length(status.logs, max_players);
  stream.require(status.sender < status.logs.size());
  for (auto& [report, known, first, run] : status.logs) {
    fields(stream, report.sequence, report.confirmed, report.hash, report.dropped);
    stream.require(report.dropped >> status.logs.size() == 0);
    for (int seat = 0; seat < max_players; ++seat) {
      if (has(report.dropped, seat)) stream.field(report.last[seat]);
    }
    fields(stream, known, first);
    stream.length(run, max_run);
    stream.require(first <= known && run.size() <= known - first);
    for (Input& input : run) {
      fields(stream, input.keys, input.aim_x, input.aim_y);
      stream.require(input.keys < Input::gone);
    }
  }
}

}  // namespace

Bytes encode(Packet packet) {
  Writer writer;
  const auto kind = static_cast<std::uint8_t>(packet.index());
  fields(writer, magic, kind);
  std::visit([&writer](auto& message) { layout(writer, message); }, packet);
  return writer.bytes;
}

std::optional<Packet> decode(const Bytes& bytes) {
  std::array<Packet, std::variant_size_v<Packet>> kinds{Join{}, Refusal{}, Welcome{}, Start{},
                                                        Status{}};
  Reader reader{bytes};
  std::uint32_t mark = 0;
  std::uint8_t kind = 0;
  fields(reader, mark, kind);
  if (bytes.size() > max_packet || mark != magic || kind >= kinds.size()) return std::nullopt;
  std::visit([&reader](auto& message) { layout(reader, message); }, kinds[kind]);
  if (!reader.valid || reader.position != bytes.size()) return std::nullopt;
  return std::move(kinds[kind]);
}

}  // namespace shooter
