#include "formats/trace_comparison.hpp"

#include "formats/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

namespace hangtime {
namespace {

constexpr auto compared_columns = std::to_array<std::string_view>({"x", "y", "vx", "vy", "grounded", "events"});

bool is_compared(std::string_view column) {
  return std::find(compared_columns.begin(), compared_columns.end(), column) != compared_columns.end();
}

std::string_view take_until(std::string_view& text, std::string_view ends) {
  const std::string_view part = text.substr(0, text.find_first_of(ends));
  text.remove_prefix(std::min(part.size() + 1, text.size()));
  return part;
}

std::string_view unquoted(std::string_view cell) {
  const std::string_view bare = trimmed(cell);
  return bare.size() >= 2 && bare.starts_with('"') && bare.ends_with('"') ? trimmed(bare.substr(1, bare.size() - 2))
                                                                          : bare;
}

} // namespace

TraceComparison::TraceComparison(Source theirs, double tolerance)
    : source_(std::move(theirs)), tolerance_(tolerance), rest_(trimmed(source_.text())) {
  // An engine prints its own lines before a program's, so the header is the first line that names a column.
  while (std::none_of(columns_.begin(), columns_.end(), is_compared)) {
    if (rest_.empty()) source_.fail(0, "found no header; expected a line like tick,x,y,vx,vy,grounded,events");
    const std::size_t first = rest_.find_first_of(",;\t");
    separator_ = first == std::string_view::npos ? ',' : rest_[first];
    read_row();
    columns_.clear();
    for (const std::string_view cell : cells_) columns_.push_back(lowercase(cell));
  }
  while (columns_.back().empty()) columns_.pop_back();
  read_row();
}

void TraceComparison::read_row() {
  const auto is_blank = [](std::string_view cell) { return cell.empty(); };
  do {
    cells_.clear();
    if (rest_.empty()) return;
    for (std::string_view line = take_until(rest_, "\r\n"); !line.empty();)
      cells_.push_back(unquoted(take_until(line, {&separator_, 1})));
  } while (std::all_of(cells_.begin(), cells_.end(), is_blank));
  while (is_blank(cells_.back())) cells_.pop_back();
}

void TraceComparison::fail_at(std::string_view cell, std::string message) {
  source_.fail(cell.data() - source_.text().data(), std::move(message));
}

double TraceComparison::number_in(std::string_view cell, std::string_view column) {
  std::string text = lowercase(cell);
  if (text == "true" || text == "false") return text == "true" ? 1 : 0;
  std::replace(text.begin(), text.end(), ',', '.'); // With another separator, a comma is a decimal one.
  std::string_view rest = text;
  const std::optional<double> number = take_number(rest);
  if (!number || !rest.empty())
    fail_at(cell, fmt::format("tick {}: {} is {}; expected a number", tick_, column, in_quotes(cell)));
  return *number;
}

void TraceComparison::compare_cell(std::string_view cell, std::string_view column, const Player& player,
                                   Events events) {
  const auto differ = [&](const std::string& ours) {
    fail_at(cell, fmt::format("tick {} is the first that differs: {} is {} here, and {} in hangtime", tick_, column,
                              cell.empty() ? "empty" : cell.substr(0, 80), ours.empty() ? "empty" : ours));
  };
  if (column == "events") {
    std::set<std::string> ours;
    std::set<std::string> theirs;
    for (std::size_t event = 0; event < event_names.size(); ++event) {
      if (events.has(static_cast<Event>(event))) ours.emplace(event_names[event]);
    }
    for (std::string_view words = cell; !words.empty();) theirs.insert(lowercase(take_until(words, " ")));
    theirs.erase("");
    if (ours != theirs) differ(fmt::format("{}", fmt::join(ours, " ")));
    return;
  }
  const Vec2 velocity = player.whole_velocity();
  const std::array values{player.position.x, player.position.y, velocity.x, velocity.y, player.grounded ? 1.0 : 0.0};
  const double ours =
      values[std::find(compared_columns.begin(), compared_columns.end(), column) - compared_columns.begin()];
  // A trace has three decimals, so even our own is this far off.
  const double allowed = column == "grounded" ? 0 : std::max(tolerance_, 0.000501);
  if (std::abs(number_in(cell, column) - ours) > allowed)
    differ(fmt::format("{:.{}f}", ours, column == "grounded" ? 0 : 3));
}

void TraceComparison::compare(const Player& player, Events events) {
  ++tick_;
  if (cells_.empty())
    source_.fail(source_.text().size(), fmt::format("tick {} is the first that differs: this trace has ended", tick_));
  if (cells_.size() > columns_.size()) {
    fail_at(cells_.front(),
            fmt::format("this row has {} cells, but the header has {}; is a decimal comma splitting its numbers?",
                        cells_.size(), columns_.size()));
  }
  cells_.resize(columns_.size(), cells_.back().substr(cells_.back().size()));
  if (const auto numbered = std::find(columns_.begin(), columns_.end(), "tick"); numbered != columns_.end()) {
    const std::string_view cell = cells_[numbered - columns_.begin()];
    const double theirs = number_in(cell, "tick");
    if (tick_ == 0 && theirs == 1) return; // Row 0 may be left out.
    if (theirs != static_cast<double>(tick_))
      fail_at(cell, fmt::format("found tick {}; expected the row for tick {}", cell, tick_));
  }
  for (std::size_t column = 0; column < columns_.size(); ++column) {
    if (is_compared(columns_[column])) compare_cell(cells_[column], columns_[column], player, events);
  }
  read_row();
}

std::string TraceComparison::finish() {
  if (!cells_.empty())
    fail_at(cells_.front(),
            fmt::format("tick {} is the first that differs: this trace goes on, and the run has ended", tick_ + 1));
  std::erase_if(columns_, [](const std::string& column) { return !is_compared(column); });
  return printable(fmt::format("{}: all {} ticks agree in {}", source_.name(), tick_, fmt::join(columns_, ", ")));
}

} // namespace hangtime
