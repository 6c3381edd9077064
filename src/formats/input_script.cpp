#include "formats/input_script.hpp"

#include "formats/text.hpp"

#include <algorithm>
#include <cmath>

namespace hangtime {
namespace {

struct TimeUnit {
  std::string_view name;
  /// 0 for ticks.
  int to_a_second;
};
constexpr auto time_units = std::to_array<TimeUnit>(
    {{"s", 1}, {"sec", 1}, {"secs", 1}, {"second", 1}, {"seconds", 1}, {"ms", 1000}, {"tick", 0}, {"ticks", 0}});

/// The length of the separator that `text` starts with; 0 if it starts with none.
std::size_t separator_at(std::string_view text) {
  if (text.starts_with("\u00A0")) return 2;
  return text[0] == ' ' || text[0] == '\t' || text[0] == ',' || text[0] == '+' ? 1 : 0;
}

/// Removes and gives the next word; empty at the end of the line.
std::string_view take_word(std::string_view& line) {
  while (!line.empty() && separator_at(line) > 0) line.remove_prefix(separator_at(line));
  std::size_t length = 0;
  while (length < line.size() && separator_at(line.substr(length)) == 0) ++length;
  const std::string_view word = line.substr(0, length);
  line.remove_prefix(length);
  return word;
}

std::size_t offset_of(const Source& source, std::string_view part) { return part.data() - source.text().data(); }

double take_duration(Source& source, std::string_view& line, int tick_rate) {
  const std::string_view whole_line = line;
  const auto refuse = [&](const std::string& why) {
    source.fail(offset_of(source, whole_line),
                "found " + in_quotes(whole_line.substr(0, whole_line.find_first_of(" \t"))) + "; " + why);
  };
  const std::optional<double> number = take_number(line);
  if (!number || *number < 0) refuse("a line starts with a duration, like 24 (ticks) or 0.5s");
  if (line.size() > 1 && line[0] == ',' && line[1] >= '0' && line[1] <= '9')
    refuse("write a decimal point, not a decimal comma, and no thousands separator");

  const std::string_view digits = whole_line.substr(0, whole_line.size() - line.size());
  std::string_view after_unit = line;
  const std::string_view word = take_word(after_unit);
  const auto unit = std::find_if(time_units.begin(), time_units.end(), [&](const TimeUnit& known) {
    return known.name.size() == word.size() && known.name == lowercase(word);
  });
  const double amount = number.value_or(0);
  if (unit != time_units.end()) {
    line = after_unit;
    if (unit->to_a_second > 0) return std::round(amount * tick_rate / unit->to_a_second);
  } else if (!word.empty() && word.data() == line.data()) {
    refuse("expected ticks, like 24, or seconds, like 0.5s, and then a space");
  }
  // 1.000 is a thousand in much of the world.
  if (amount != std::floor(amount) || digits.ends_with(".000"))
    refuse("ticks are whole numbers, with no thousands separator; for seconds, add an s");
  return amount;
}

Buttons read_held(Source& source, std::string_view line) {
  Buttons buttons;
  for (std::string_view word = take_word(line); !word.empty(); word = take_word(line)) {
    const auto match = std::find(button_names.begin(), button_names.end(), lowercase(word));
    if (word[0] >= '0' && word[0] <= '9') {
      source.report(offset_of(source, word),
                    "found " + in_quotes(word) +
                        " among the buttons; each duration starts a line, and has no spaces in it");
    } else if (match == button_names.end()) {
      source.report(offset_of(source, word), "unknown button " + in_quotes(word) + suggestion(word, button_names));
    } else {
      buttons.add(static_cast<Button>(match - button_names.begin()));
    }
  }
  return buttons;
}

} // namespace

InputScript read_script(Source source, int tick_rate) {
  InputScript script;
  double total = 0;
  for (std::string_view rest = source.text(); !rest.empty();) {
    std::string_view line = rest.substr(0, rest.find_first_of("\r\n"));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    line = trimmed(line.substr(0, std::min(line.find('#'), line.find("//"))));
    if (line.empty()) continue;
    const std::size_t offset = offset_of(source, line);
    const double ticks = take_duration(source, line, tick_rate);
    total += ticks;
    if (total > max_script_ticks) source.fail(offset, "the script is longer than the limit of 100 million ticks");
    const Buttons buttons = read_held(source, line);
    if (ticks > 0) script.push_back({static_cast<int>(ticks), buttons});
  }
  static_cast<void>(source.finish());
  return script;
}

std::string script_text(const InputScript& script) {
  std::string text;
  for (const Hold& hold : script) {
    text += std::to_string(hold.ticks);
    for (std::size_t button = 0; button < button_names.size(); ++button) {
      if (hold.buttons.has(static_cast<Button>(button))) text.append(" ").append(button_names[button]);
    }
    text += '\n';
  }
  return text;
}

InputScript script_of(std::span<const Buttons> ticks) {
  InputScript script;
  for (const Buttons buttons : ticks) {
    if (script.empty() || script.back().buttons != buttons) script.push_back({0, buttons});
    ++script.back().ticks;
  }
  return script;
}

std::vector<Buttons> ticks_of(const InputScript& script) {
  std::vector<Buttons> ticks;
  for (const Hold& hold : script) ticks.insert(ticks.end(), hold.ticks, hold.buttons);
  return ticks;
}

} // namespace hangtime
