#include "fit/log.hpp"

#include "fit/shape.hpp"
#include "formats/table.hpp"
#include "formats/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace hangtime {
namespace {

constexpr int most_frames = 100'000;
constexpr double longest_log = 600;
constexpr std::size_t fewest_rows = 8;

bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

/// In lower case. "posX (px)" has the words "pos", "x" and "px".
std::vector<std::string> words_of_heading(std::string_view heading) {
  std::vector<std::string> words;
  char last = ' ';
  const auto is_small = [](char it) { return it >= 'a' && it <= 'z'; };
  const auto is_capital = [](char it) { return it >= 'A' && it <= 'Z'; };
  for (const char here : heading.substr(0, 60)) {
    const bool goes_on = is_small(last) ? is_small(here) : is_capital(last);
    if (is_small(here) || is_capital(here)) {
      if (!goes_on) words.emplace_back();
      words.back() += lowercase({&here, 1});
    }
    last = here;
  }
  return words;
}

/// "frame", "time", "x", "y" or a button's name; empty for a column of anything else.
std::string meaning_of(std::string_view heading) {
  std::vector<std::string> words = words_of_heading(heading.substr(0, heading.find_first_of("([")));
  std::erase_if(words, [](const std::string& word) {
    return is_among(word, {"pos", "position", "global", "player",  "move",    "ui",     "input", "button", "btn",
                           "key", "is",       "held",   "pressed", "physics", "number", "no",    "index",  "in",
                           "px",  "pixels",   "s",      "sec",     "seconds", "ms",     "msec"});
  });
  if (words.size() != 1) return {};
  if (is_among(words[0], {"frame", "frames", "tick", "ticks"})) return "frame";
  if (is_among(words[0], {"t", "time", "timestamp"})) return "time";
  const bool is_button = std::find(button_names.begin(), button_names.end(), words[0]) != button_names.end();
  return is_button || is_among(words[0], {"x", "y"}) ? words[0] : "";
}

bool is_log_header(Table::Cells headings) {
  const auto has = [&](std::string_view meaning) {
    return std::any_of(headings.begin(), headings.end(),
                       [&](std::string_view it) { return meaning_of(it) == meaning; });
  };
  return headings.size() >= 3 && has("x") && has("y") && (has("frame") || has("time"));
}

constexpr std::string_view header_example = "a line that names the columns x, y and one of frame, tick, t or time";

/// Gives each row its line, position and buttons. Its time is as the file has it, and so are `frames`, if it has both.
class RowReader {
public:
  explicit RowReader(Source source) : table_(std::move(source), is_log_header, header_example) {
    for (std::size_t column = 0; column < table_.headings().size(); ++column) {
      const std::string_view heading = table_.headings()[column];
      const std::string meaning = meaning_of(heading);
      if (!meaning.empty() && !columns_.emplace(meaning, column).second)
        table_.fail_at(heading, fmt::format("{} is a second column of {}; keep one", in_quotes(heading), meaning));
    }
  }

  [[nodiscard]] bool has(const std::string& meaning) const { return columns_.contains(meaning); }

  [[nodiscard]] bool time_is_in(std::initializer_list<std::string_view> units) const {
    const std::vector<std::string> words = words_of_heading(table_.headings()[columns_.at("time")]);
    return std::any_of(words.begin(), words.end(), [&](const std::string& word) { return is_among(word, units); });
  }

  void read(MovementLog& log, std::vector<double>& frames, std::vector<double>& times) {
    while (table_.next_row()) {
      if (!holds_a_position()) continue;
      if (std::ssize(log.rows) == most_frames)
        table_.fail_at(cell("x"), fmt::format("the log is longer than the limit of {} frames", most_frames));
      if (has("frame")) read_clock("frame", frames);
      if (has("time")) read_clock("time", times);
      const Vec2 position{number("x"), number("y")};
      log.rows.push_back(
          {.line = table_.line(), .position = position * (tile_size / log.units.tile_size), .buttons = buttons()});
      log.pressed.add(log.rows.back().buttons);
    }
  }

private:
  [[nodiscard]] std::string_view cell(const std::string& meaning) const { return table_.cells()[columns_.at(meaning)]; }

  /// Not a remark, a row of units, a frame in which a tracker lost sight, or half a row at the end.
  [[nodiscard]] bool holds_a_position() const {
    const auto is_lost = [&](const char* axis) {
      return is_among(lowercase(cell(axis)), {"", "nan", "na", "n/a", "null"});
    };
    const bool is_remark = !number_in_cell(cell(has("frame") ? "frame" : "time")) && !number_in_cell(cell("x"));
    return !is_remark && !is_lost("x") && !is_lost("y") && !table_.is_cut_short();
  }

  double number(const std::string& meaning) {
    const std::optional<double> value = number_in_cell(cell(meaning));
    if (!value || std::abs(*value) > 1e15)
      table_.fail_at(cell(meaning),
                     fmt::format("{} is {}; expected a plain number", meaning, in_quotes(cell(meaning))));
    return *value;
  }

  void read_clock(const std::string& meaning, std::vector<double>& values) {
    const double value = number(meaning);
    const bool must_move = meaning == "frame" || !has("frame");
    if (!values.empty() && (value < values.back() || (value == values.back() && must_move))) {
      table_.fail_at(cell(meaning), fmt::format("{} is {} after {}; expected one row a frame, in order, from one run",
                                                meaning, number_text(value), number_text(values.back())));
    }
    values.push_back(value);
  }

  Buttons buttons() {
    Buttons held;
    for (std::size_t button = 0; button < button_names.size(); ++button) {
      const std::string name{button_names[button]};
      if (!has(name) || is_among(lowercase(cell(name)), {"", "no"})) continue;
      const double value = lowercase(cell(name)) == "yes" ? 1 : number_in_cell(cell(name)).value_or(-1);
      if (value != 0 && value != 1)
        table_.fail_at(cell(name), fmt::format("{} is {}; expected 0 or 1", name, in_quotes(cell(name))));
      if (value == 1) held.add(static_cast<Button>(button));
    }
    return held;
  }

  Table table_;
  std::map<std::string, std::size_t> columns_;
};

/// The time of one frame. Times are often rounded or jittery, so it is a mean, but of steps that skip no frame.
double usual_step(const std::vector<double>& times) {
  std::vector<double> steps;
  for (std::size_t row = 1; row < times.size(); ++row) steps.push_back(times[row] - times[row - 1]);
  const double middle = quantile(steps, 0.5);
  std::erase_if(steps, [&](double step) { return step > 1.75 * middle; });
  double sum = 0;
  for (const double step : steps) sum += step;
  return sum / static_cast<double>(steps.size());
}

/// No jump can be seen at a row a second or slower, so such times are not seconds.
double seconds_per_unit(const RowReader& reader, const std::vector<double>& times, MovementLog& log) {
  if (reader.time_is_in({"ms", "msec", "milliseconds"})) return 0.001;
  if (reader.time_is_in({"frame", "frames", "ticks"})) return 1 / log.units.frame_rate;
  if (reader.time_is_in({"s", "sec", "seconds"}) || usual_step(times) < 1) return 1;
  const bool is_frames = usual_step(times) < 4;
  log.notes.push_back(fmt::format("Its times are too far apart for seconds, and were read as {}.",
                                  is_frames ? "frames" : "milliseconds"));
  return is_frames ? 1 / log.units.frame_rate : 0.001;
}

std::vector<double> frames_at(const std::vector<double>& times) {
  const double step = usual_step(times);
  std::vector<double> frames{0};
  for (std::size_t row = 1; row < times.size(); ++row)
    frames.push_back(frames.back() + std::max(std::round((times[row] - times[row - 1]) / step), 1.0));
  return frames;
}

void set_times(MovementLog& log, std::vector<double> frames, const std::vector<double>& times) {
  if (frames.empty()) frames = frames_at(times);
  log.frame_rate = times.empty() ? log.units.frame_rate : (frames.back() - frames[0]) / (times.back() - times[0]);
  if (!(log.frame_rate >= 1 && log.frame_rate < 1000.5))
    log.fail_at(1, fmt::format("found {:.4g} frames a second; expected 1 to 1000", log.frame_rate));
  for (std::size_t row = 0; row < log.rows.size(); ++row) {
    const double frame = frames[row] - frames[0];
    const double time = frame / log.frame_rate;
    if (frame >= most_frames || time > longest_log)
      log.fail_at(row, fmt::format("the log is longer than the limit of {} frames or {} s", most_frames, longest_log));
    if (std::abs(frame - std::round(frame)) > 0.01) log.fail_at(row, "expected a whole number of frames");
    log.rows[row].frame = static_cast<int>(std::lround(frame));
    // A frame's own time is free of rounding, but a video with an uneven rate has no such thing.
    const bool is_uneven = !times.empty() && std::abs(times[row] - times[0] - time) * log.frame_rate > 0.35;
    log.rows[row].time = is_uneven ? times[row] - times[0] : time;
  }
}

} // namespace

std::size_t MovementLog::rows_in(double seconds) const {
  return std::max<std::size_t>(std::lround(seconds * static_cast<double>(rows.size() - 1) / rows.back().time), 1);
}

void MovementLog::fail_at(std::size_t row, std::string message) const {
  throw FileError({{.file = name, .line = rows[row].line, .column = 1, .message = std::move(message)}});
}

bool looks_like_log(const Source& source) {
  const std::string_view text = trimmed(source.text());
  if (text.starts_with('{') || text.starts_with('<')) return false;
  try {
    return !Table{source, is_log_header, header_example}.headings().empty();
  } catch (const FileError&) {
    return false;
  }
}

MovementLog read_log(Source source, Units units) {
  MovementLog log{source.name(), units};
  RowReader reader{std::move(source)};
  std::vector<double> frames;
  std::vector<double> times;
  reader.read(log, frames, times);
  if (log.rows.size() < fewest_rows)
    throw FileError(log.name,
                    fmt::format("found {} rows of numbers; expected at least {}", log.rows.size(), fewest_rows));
  const double unit = times.empty() ? 1 : seconds_per_unit(reader, times, log);
  for (double& time : times) time *= unit;
  set_times(log, std::move(frames), times);

  log.noise = noise_in(log);
  log.y_was_upwards = grows_upwards(log);
  for (MovementLog::Row& row : log.rows) row.position.y *= log.y_was_upwards ? -1 : 1;
  if (buttons_come_early(log)) {
    for (std::size_t row = log.rows.size() - 1; row > 0; --row) log.rows[row].buttons = log.rows[row - 1].buttons;
    log.rows[0].buttons = {};
    log.notes.emplace_back("Its jumps begin a row after the press, so every button was read as a row later.");
  }
  mark_walls(log);
  mark_ceilings(log);
  return log;
}

} // namespace hangtime
