#include "commands.hpp"

#include <fmt/core.h>

#include "answers.hpp"
#include "display.hpp"
#include "input.hpp"
#include "names.hpp"
#include "picture.hpp"
#include "steps.hpp"
#include "streams.hpp"
#include "table.hpp"
#include "words.hpp"

namespace carom::cli {
namespace {

constexpr std::optional<double> none;

struct Tally {
  std::size_t overlapping = 0;
  std::size_t touching = 0;

  void add(Relation relation) {
    if (relation == Relation::overlapping) ++overlapping;
    if (relation == Relation::touching) ++touching;
  }

  [[nodiscard]] std::string text() const {
    return fmt::format("{} overlapping, {} touching", grouped(overlapping), grouped(touching));
  }
};

/// The first of the deepest overlaps.
struct Deepest {
  void add(Relation relation, double gap, Pair at) {
    if (relation != Relation::overlapping || -gap <= depth) return;
    depth = -gap;
    pair = at;
  }

  double depth = 0;
  Pair pair;
};

Status status(const Request& request, bool found) {
  return request.check && found ? Status::check_failed : Status::done;
}

void put_outcome(Table& table, const Outcome& outcome) {
  table.text(name_of(outcome.relation)).number(outcome.gap);
  if (outcome.times) {
    table.number(outcome.times->enter).number(outcome.times->exit);
  } else {
    table.number(none).number(none);
  }
  table.number(outcome.time);
}

void put_contact(Table& table, const Contact& contact) {
  table.text(name_of(contact.relation)).number(contact.gap);
  table.vector(contact.point).vector(contact.normal);
}

/// Of a normal that points out of the box.
std::string_view side_of(Vec2 normal) {
  return side_names[(normal.x == 0 ? 2 : 0) + (normal.x + normal.y > 0 ? 1 : 0)];
}

std::string size_of(const Scene& scene) {
  std::string size = counted(scene.first().circles.size(), "circle");
  if (scene.frames()) size += " in " + counted(scene.frames()->size(), "frame");
  if (scene.has_two_files()) size += " against " + grouped(scene.second().circles.size());
  if (scene.walls()) size += " and " + counted(scene.walls()->walls.size(), "wall");
  return size;
}

std::string window_of(const Question& question, const char* if_endless) {
  return question.until.value == forever ? if_endless : "by time " + question.until.text;
}

void print_row(const PairAnswer& answer, Format format) {
  Table table(format, {"relation", "gap", "enter", "exit", "time", "x", "y", "nx", "ny"});
  put_outcome(table, {answer.now.relation, answer.now.gap, answer.times,
                      answer.hit ? answer.hit->time : none});
  if (answer.hit) {
    table.vector(answer.hit->point).vector(answer.hit->normal);
  } else {
    table.number(none).number(none).number(none).number(none);
  }
  table.finish();
}

}  // namespace

Status run_pair(const Request& request) {
  const PairAnswer answer = answer_pair(request.operands[0], request.operands[1], request.question);
  if (request.plot) save_picture(request, answer);
  if (request.format) {
    print_row(answer, *request.format);
  } else {
    if (request.steps) print(steps(answer) + '\n');
    print(words(answer, request.question));
  }
  return status(request, answer.now.relation == Relation::overlapping);
}

Status run_pairs(const Request& request) {
  const auto input = read_pairs(request);
  const PairFile& file = *input;
  const bool has_ids = file.reader.has(Quantity::id);
  std::vector<std::string_view> names{"relation", "gap", "enter", "exit", "time"};
  if (has_ids) names.insert(names.begin(), "id");
  Table table(request.format, names);
  Tally tally;
  Deepest deepest;
  std::size_t later = 0;
  answer_pairs(file, request.question, [&](std::size_t row, const Outcome& outcome) {
    if (has_ids) table.text(file.ids[row]);
    put_outcome(table, outcome);
    tally.add(outcome.relation);
    deepest.add(outcome.relation, outcome.gap, {static_cast<std::uint32_t>(row), 0});
    if (outcome.relation == Relation::separate && outcome.time) ++later;
  });
  table.finish();
  tell_account(file);
  tell(fmt::format("{}: {}, {} meeting {}", counted(file.first.size(), "pair"), tally.text(),
                   grouped(later), window_of(request.question, "later")));
  if (tally.overlapping > 0) {
    const std::size_t row = deepest.pair.a;
    tell(fmt::format("The deepest overlap is {}, in {}.", rounded(deepest.depth),
                     has_ids ? quote(file.ids[row]) : "row " + std::to_string(row)));
  }
  return status(request, tally.overlapping > 0);
}

Status run_collisions(const Request& request) {
  Scene scene(request);
  Picture picture(request, scene, false);
  Table table(request.format,
              after_frame(scene.first(), {"a", "b", "relation", "gap", "x", "y", "nx", "ny"}));
  Tally tally;
  Deepest deepest;
  answer_collisions(scene, request.question, [&](Pair pair, const Contact& contact) {
    put_frame(table, scene.first(), pair.a);
    put_name(table, scene.first(), pair.a);
    put_name(table, scene.second(), pair.b);
    put_contact(table, contact);
    tally.add(contact.relation);
    deepest.add(contact.relation, contact.gap, pair);
    if (picture.shows(pair.a)) picture.plot().add_contact(pair, contact);
  });
  const bool in_box = request.question.inside.has_value();
  const bool has_container = in_box || request.question.inside_circle;
  const char* const container = in_box ? "box" : "circle";
  std::size_t outside = 0;
  Deepest farthest;
  answer_escapes(scene.first(), request.question, [&](std::size_t row, const Contact& contact) {
    put_frame(table, scene.first(), row);
    put_name(table, scene.first(), row);
    put_contact(table.text(in_box ? side_of(contact.normal) : rim_name), contact);
    ++outside;
    farthest.add(contact.relation, contact.gap, {static_cast<std::uint32_t>(row), 0});
    if (picture.shows(row)) picture.plot().add_outside(row);
  });
  table.finish();
  picture.save();

  scene.tell_accounts(false);
  tell(fmt::format(
      "{}: {} ({}){}", size_of(scene), counted(tally.overlapping + tally.touching, "collision"),
      tally.text(),
      has_container ? fmt::format(", {} leaving the {}", grouped(outside), container) : ""));
  if (tally.overlapping > 0) {
    tell(fmt::format("The deepest overlap is {}, between {} and {}{}.", rounded(deepest.depth),
                     name_in(scene.first(), deepest.pair.a),
                     name_in(scene.second(), deepest.pair.b),
                     in_frame(scene.first(), deepest.pair.a)));
  }
  if (outside > 0) {
    tell(fmt::format("The farthest out of the {} is {}, by {}{}.", container,
                     name_in(scene.first(), farthest.pair.a), rounded(farthest.depth),
                     in_frame(scene.first(), farthest.pair.a)));
  }
  return status(request, tally.overlapping + outside > 0);
}

Status run_hits(const Request& request) {
  Scene scene(request);
  Picture picture(request, scene, true);
  // A hit at time 0 does not say whether the pair overlaps or touches, which the plot shows.
  const auto draw_contacts = [&] {
    answer_collisions(scene, request.question, [&](Pair pair, const Contact& contact) {
      if (picture.shows(pair.a)) picture.plot().add_contact(pair, contact);
    });
  };
  Table table(request.format,
              after_frame(scene.first(), {"a", "b", "time", "exit", "x", "y", "nx", "ny"}));
  std::size_t hits = 0;
  std::size_t at_start = 0;
  answer_hits(scene, request.question, [&](Pair pair, Kind kind, const Hit& hit) {
    const bool is_drawn = picture.shows(pair.a);
    // Hits come earliest first, so the first one shows whether any pair starts in contact.
    if (is_drawn && hits == 0 && hit.time == 0 && request.question.start == Start::report) {
      draw_contacts();
    }
    put_frame(table, scene.first(), pair.a);
    put_name(table, scene.first(), pair.a);
    if (kind == Kind::wall) {
      table.text(wall_name(pair.b));
      if (is_drawn) picture.plot().add_wall_hit(pair.a, pair.b, hit);
    } else {
      put_name(table, scene.second(), pair.b);
      if (is_drawn) picture.plot().add_hit(pair, hit);
    }
    table.number(hit.time).number(hit.exit).vector(hit.point).vector(hit.normal);
    ++hits;
    if (hit.started_in_contact) ++at_start;
  });
  table.finish();
  picture.save();

  scene.tell_accounts(true);
  tell(fmt::format("{}: {} {} ({} in contact at the start)", size_of(scene), counted(hits, "hit"),
                   window_of(request.question, "in all"), grouped(at_start)));
  return status(request, hits > 0);
}

}  // namespace carom::cli
