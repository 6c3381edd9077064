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

bool names_a_column(Table::Cells headings) {
  return std::any_of(headings.begin(), headings.end(), [](std::string_view it) { return is_compared(lowercase(it)); });
}

std::string_view take_event(std::string_view& text) {
  const std::string_view word = text.substr(0, text.find(' '));
  text.remove_prefix(std::min(word.size() + 1, text.size()));
  return word;
}

} // namespace

TraceComparison::TraceComparison(Source theirs, double tolerance, double their_tile)
    : table_(std::move(theirs), names_a_column, "a line like tick,x,y,vx,vy,grounded,events"), tolerance_(tolerance),
      scale_(their_tile / tile_size) {
  for (const std::string_view heading : table_.headings()) columns_.push_back(lowercase(heading));
  table_.next_row();
}

double TraceComparison::number_in(std::string_view cell, std::string_view column) {
  const std::optional<double> number = number_in_cell(cell);
  if (!number)
    table_.fail_at(cell, fmt::format("tick {}: {} is {}; expected a number", tick_, column, in_quotes(cell)));
  return *number;
}

void TraceComparison::compare_cell(std::string_view cell, std::string_view column, const Player& player,
                                   Events events) {
  const auto differ = [&](const std::string& ours) {
    table_.fail_at(cell,
                   fmt::format("tick {} is the first that differs: {} is {} here, and {} in hangtime", tick_, column,
                               cell.empty() ? "empty" : cell.substr(0, 80), ours.empty() ? "empty" : ours));
  };
  if (column == "events") {
    std::set<std::string> ours;
    std::set<std::string> theirs;
    for (std::size_t event = 0; event < event_names.size(); ++event) {
      if (events.has(static_cast<Event>(event))) ours.emplace(event_names[event]);
    }
    for (std::string_view words = cell; !words.empty();) theirs.insert(lowercase(take_event(words)));
    theirs.erase("");
    if (ours != theirs) differ(fmt::format("{}", fmt::join(ours, " ")));
    return;
  }
  const Vec2 position = player.position * scale_;
  const Vec2 velocity = player.whole_velocity() * scale_;
  const std::array values{position.x, position.y, velocity.x, velocity.y, player.grounded ? 1.0 : 0.0};
  const double ours =
      values[std::find(compared_columns.begin(), compared_columns.end(), column) - compared_columns.begin()];
  // A trace has three decimals, so even our own is this far off.
  const double allowed = column == "grounded" ? 0 : std::max(tolerance_, 0.000501);
  if (std::abs(number_in(cell, column) - ours) > allowed)
    differ(fmt::format("{:.{}f}", ours, column == "grounded" ? 0 : 3));
}

void TraceComparison::compare(const Player& player, Events events) {
  ++tick_;
  const Table::Cells cells = table_.cells();
  if (cells.empty()) {
    const std::string_view text = table_.source().text();
    table_.fail_at(text.substr(text.size()),
                   fmt::format("tick {} is the first that differs: this trace has ended", tick_));
  }
  if (const auto numbered = std::find(columns_.begin(), columns_.end(), "tick"); numbered != columns_.end()) {
    const std::string_view cell = cells[numbered - columns_.begin()];
    const double theirs = number_in(cell, "tick");
    if (tick_ == 0 && theirs == 1) return; // Row 0 may be left out.
    if (theirs != static_cast<double>(tick_))
      table_.fail_at(cell, fmt::format("found tick {}; expected the row for tick {}", cell, tick_));
  }
  for (std::size_t column = 0; column < columns_.size(); ++column) {
    if (is_compared(columns_[column])) compare_cell(cells[column], columns_[column], player, events);
  }
  table_.next_row();
}

std::string TraceComparison::finish() {
  if (!table_.cells().empty())
    table_.fail_at(
        table_.cells().front(),
        fmt::format("tick {} is the first that differs: this trace goes on, and the run has ended", tick_ + 1));
  std::erase_if(columns_, [](const std::string& column) { return !is_compared(column); });
  return printable(
      fmt::format("{}: all {} ticks agree in {}", table_.source().name(), tick_, fmt::join(columns_, ", ")));
}

} // namespace hangtime
