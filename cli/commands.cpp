#include "commands.hpp"

#include <fmt/core.h>

#include "answers.hpp"
#include "display.hpp"
#include "input.hpp"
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

void put_name(Table& table, const CircleFile& file, std::size_t row) {
  if (file.id_column) {
    table.text(file.ids[row]);
  } else {
    table.whole(row);
  }
}

void put_names(Table& table, const Scene& scene, Pair pair) {
  put_name(table, scene.first(), pair.a);
  put_name(table, scene.second(), pair.b);
}

std::string size_of(const Scene& scene) {
  std::string first = counted(scene.first().circles.size(), "circle");
  if (!scene.has_two_files()) return first;
  return fmt::format("{} against {}", first, grouped(scene.second().circles.size()));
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
  const PairFile file(request.operands.front());
  std::vector<std::string_view> names{"relation", "gap", "enter", "exit", "time"};
  if (file.id_column) names.insert(names.begin(), "id");
  Table table(request.format, names);
  Tally tally;
  std::size_t later = 0;
  answer_pairs(file, request.question, [&](std::size_t row, const Outcome& outcome) {
    if (file.id_column) table.text(file.sheet.cell(row, *file.id_column));
    put_outcome(table, outcome);
    tally.add(outcome.relation);
    if (outcome.relation == Relation::separate && outcome.time) ++later;
  });
  table.finish();
  tell(fmt::format("{}: {}, {} meeting {}", counted(file.first.size(), "pair"), tally.text(),
                   grouped(later), window_of(request.question, "later")));
  return status(request, tally.overlapping > 0);
}

Status run_collisions(const Request& request) {
  const Scene scene(request.operands);
  std::optional<Picture> picture;
  if (request.plot) picture.emplace(request, scene, false);
  Table table(request.format, {"a", "b", "relation", "gap", "x", "y", "nx", "ny"});
  Tally tally;
  answer_collisions(scene, request.question, [&](Pair pair, const Contact& contact) {
    put_names(table, scene, pair);
    table.text(name_of(contact.relation)).number(contact.gap);
    table.vector(contact.point).vector(contact.normal);
    tally.add(contact.relation);
    if (picture) picture->plot().add_contact(pair, contact);
  });
  std::size_t outside = 0;
  if (const auto& box = request.question.inside) {
    answer_escapes(scene.first(), *box, request.question,
                   [&](std::size_t row, const Contact& contact) {
                     put_name(table, scene.first(), row);
                     table.text("box").text(name_of(contact.relation)).number(contact.gap);
                     table.vector(contact.point).vector(contact.normal);
                     ++outside;
                     if (picture) picture->plot().add_outside(row);
                   });
  }
  table.finish();
  if (picture) picture->save();
  tell(fmt::format("{}: {} ({})", size_of(scene),
                   counted(tally.overlapping + tally.touching, "collision"), tally.text()));
  return status(request, tally.overlapping + outside > 0);
}

Status run_hits(const Request& request) {
  const Scene scene(request.operands);
  std::optional<Picture> picture;
  if (request.plot) picture.emplace(request, scene, true);
  if (picture && request.question.start == Start::report) {
    answer_collisions(scene, request.question, [&](Pair pair, const Contact& contact) {
      picture->plot().add_contact(pair, contact);
    });
  }
  Table table(request.format, {"a", "b", "time", "exit", "x", "y", "nx", "ny"});
  std::size_t hits = 0;
  std::size_t at_start = 0;
  answer_hits(scene, request.question, [&](Pair pair, const Hit& hit) {
    put_names(table, scene, pair);
    table.number(hit.time).number(hit.exit).vector(hit.point).vector(hit.normal);
    ++hits;
    if (hit.started_in_contact) ++at_start;
    if (picture) picture->plot().add_hit(pair, hit);
  });
  table.finish();
  if (picture) picture->save();
  tell(fmt::format("{}: {} {} ({} in contact at the start)", size_of(scene), counted(hits, "hit"),
                   window_of(request.question, "in all"), grouped(at_start)));
  return status(request, hits > 0);
}

}  // namespace carom::cli
