#include "fit/report.hpp"

#include "formats/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace hangtime {
namespace {

Keys keys_with(const Fit& fit, Evidence wanted) {
  Keys keys;
  for (const auto& [key, evidence] : fit.evidences) {
    if (evidence == wanted) keys.push_back(key);
  }
  return keys;
}

const Mechanic* mechanic_with(const Tunable* key) {
  for (const Mechanic& mechanic : all_mechanics()) {
    for (const Mechanic::Knob& knob : mechanic.knobs) {
      if (knob.key == key) return &mechanic;
    }
  }
  return nullptr;
}

double value_in_its_units(const Fit& fit, const Tunable& key) {
  return to_digits(in_pixels_of(fit.log.units.tile_size, key.get(fit.tuning), key.unit), 7);
}

/// Whether the log has the buttons that this key needs.
bool could_be_tried(const Fit& fit, const Tunable* key) {
  const Mechanic& mechanic = *mechanic_with(key);
  const Mechanics tried = mechanics_for(mechanic.axis, fit.log.pressed);
  return key->key == "run.max_speed" || std::find(tried.begin(), tried.end(), &mechanic) != tried.end();
}

std::string advice_for(const Fit& fit, const Tunable* key) {
  return fmt::format("{}{}", mechanic_with(key)->advice, could_be_tried(fit, key) ? "" : ", with the buttons");
}

std::string key_line(const Fit& fit, const Tunable& key, std::string_view remark) {
  const std::string amount = fmt::format("{} {}", value_text(key, value_in_its_units(fit, key)), unit_symbol(key.unit));
  return fmt::format("  {}\n", trimmed(fmt::format("{:<27}{:<15}{}", key.key, amount, remark)));
}

std::string_view remark_on_limit(const Fit& fit, const Tunable& key) {
  const double value = key.get(fit.tuning);
  if (value >= key.most && key.unit == Unit::acceleration) return "at once, or as near as the key goes";
  const bool is_at_limit = value >= key.most || (value <= key.least && key.least > 0);
  return is_at_limit && !key.is_whole() && key.unit != Unit::factor
             ? "the end of its range: are the tile size and frame rate right?"
             : "";
}

std::string keys_to_record(const Fit& fit, Evidence evidence, std::string_view heading) {
  std::string text;
  for (const Tunable* key : keys_with(fit, evidence)) {
    if (could_be_tried(fit, key)) text += key_line(fit, *key, advice_for(fit, key));
  }
  return text.empty() ? "" : fmt::format("\n{}\n{}", heading, text);
}

std::string keys_for_other_buttons(const Fit& fit) {
  std::string text = "\nThese keep their values, since the log lacks their buttons:";
  std::size_t line_start = 0;
  for (const Tunable* key : keys_with(fit, Evidence::none)) {
    if (could_be_tried(fit, key)) continue;
    if (line_start == 0 || text.size() - line_start > 75) line_start = (text += "\n ").size();
    text += fmt::format(" {}", key->key);
  }
  return line_start == 0 ? "" : text + "\n";
}

std::string error_sentence(const Fit& fit) {
  return fmt::format(
      "The fit is at most {:.2f} px from the log, at line {}.{}", fit.worst_error, fit.log.rows[fit.worst_row].line,
      fit.is_poor() ? " That is a poor fit: the character moves in a way that these keys do not match." : "");
}

std::string how_it_was_read(const MovementLog& log) {
  std::string text =
      fmt::format("{}: {} rows {} buttons, {:.1f} s at {:.4g} frames a second, with tiles of {} px and y {}.\n",
                  printable(log.name), log.rows.size(), log.pressed.empty() ? "without" : "with", log.rows.back().time,
                  log.frame_rate, log.units.tile_size, log.y_was_upwards ? "upwards" : "downwards");
  if (log.noise > 0.05)
    text += fmt::format("Its positions have about {:.2g} px of noise.\n", log.to_its_pixels(log.noise));
  for (const std::string& note : log.notes) text += note + "\n";
  return text;
}

} // namespace

std::string fit_summary(const Fit& fit) {
  const std::size_t decided = keys_with(fit, Evidence::decided).size() + keys_with(fit, Evidence::absent).size();
  return fmt::format("{} It decided {} keys and could not show {}.{}", error_sentence(fit), decided,
                     fit.evidences.size() - decided, fit.left_out.empty() ? "" : " Some of its rows were left out.");
}

std::string fit_report(const Fit& fit) {
  std::string text = how_it_was_read(fit.log);
  if (!fit.log.pressed.has(Button::jump) && !fit.arc.empty())
    text += "Only its highest jumps were fitted, as held ones.\n";
  text += error_sentence(fit) + "\n";

  if (!fit.left_out.empty()) text += "\nLeft out:\n";
  for (const auto& [rows, why] : fit.left_out)
    text += fmt::format("  lines {} to {}: {}\n", fit.log.rows[rows.first].line, fit.log.rows[rows.last].line, why);

  text += "\nThe log decided:\n";
  for (const Tunable* key : keys_with(fit, Evidence::decided)) text += key_line(fit, *key, remark_on_limit(fit, *key));
  for (const Tunable* key : keys_with(fit, Evidence::absent))
    text += key_line(fit, *key, fmt::format("it shows no {}", mechanic_with(key)->name));

  text += keys_to_record(fit, Evidence::bounded, "These values fit, but so do others. To settle each, record:");
  text += keys_to_record(fit, Evidence::none,
                         "The log could not show these, so their values are not from it. To find each, record:");
  text += keys_for_other_buttons(fit);
  return text + "\nA flat floor cannot show coyote time, corner correction, walls, ledges or the size of the box.\n";
}

std::string fit_json(const Fit& fit) {
  std::vector<std::string> decided;
  std::map<Evidence, std::vector<std::string>> open;
  for (const auto& [key, evidence] : fit.evidences) {
    const std::string value = value_json(*key, value_in_its_units(fit, *key));
    if (evidence == Evidence::decided || evidence == Evidence::absent) {
      decided.push_back(fmt::format(R"("{}": {})", key->key, value));
    } else {
      open[evidence].push_back(
          fmt::format(R"("{}": {{"value": {}, "record": {}}})", key->key, value, json_string(advice_for(fit, key))));
    }
  }
  std::vector<std::string> left_out;
  for (const auto& [rows, why] : fit.left_out) {
    left_out.push_back(fmt::format(R"({{"first_line": {}, "last_line": {}, "why": {}}})", fit.log.rows[rows.first].line,
                                   fit.log.rows[rows.last].line, json_string(why)));
  }
  std::vector<std::string> notes;
  for (const std::string& note : fit.log.notes) notes.push_back(json_string(note));
  return fmt::format(
      R"({{"worst_error": {:.3f}, "worst_line": {}, "poor": {}, "noise": {:.3f}, "frame_rate": {:.5g}, )"
      R"("y_upwards": {}, "decided": {{{}}}, "bounded": {{{}}}, "not_shown": {{{}}}, "left_out": [{}], "notes": [{}]}})",
      fit.worst_error, fit.log.rows[fit.worst_row].line, fit.is_poor(), fit.log.to_its_pixels(fit.log.noise),
      fit.log.frame_rate, fit.log.y_was_upwards, fmt::join(decided, ", "), fmt::join(open[Evidence::bounded], ", "),
      fmt::join(open[Evidence::none], ", "), fmt::join(left_out, ", "), fmt::join(notes, ", "));
}

} // namespace hangtime
