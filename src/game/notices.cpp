#include "game/notices.hpp"

#include "formats/paths.hpp"
#include "platform/folders.hpp"

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <utility>

namespace hangtime {
namespace {

constexpr std::size_t most_notes = 7;
constexpr std::size_t most_problems_shown = 4;

void print_line(const std::string& text) { std::fputs((text + "\n").c_str(), stderr); }

} // namespace

void Notices::say(std::string text, SDL_Color colour) {
  text = without_inner_folders(std::move(text));
  std::erase_if(notes_, [&](const Note& note) { return note.text == text; });
  notes_.push_back({std::move(text), colour, 4});
  if (notes_.size() > most_notes) notes_.pop_front();
  changed_ = true;
}

void Notices::warn(const std::string& text) {
  print_line(text);
  say(text, colours::orange);
  notes_.back().seconds_left = 10;
}

void Notices::set_problems(const Problems& problems) {
  problems_text_.clear();
  for (std::size_t index = 0; index < problems.size(); ++index) {
    Problem problem = problems[index];
    if (std::find(problems_.begin(), problems_.end(), problem) == problems_.end()) print_line(problem.text());
    problem.file = utf8_of(path_from(problem.file).filename());
    if (index < most_problems_shown) problems_text_ += without_inner_folders(problem.text()) + "\n";
  }
  if (problems.size() > most_problems_shown)
    problems_text_ += "…and " + std::to_string(problems.size() - most_problems_shown) + " more";
  problems_ = problems;
  changed_ = true;
}

bool Notices::update(double seconds) {
  for (Note& note : notes_) note.seconds_left -= seconds;
  const bool expired = std::erase_if(notes_, [](const Note& note) { return note.seconds_left <= 0; }) > 0;
  return std::exchange(changed_, false) || expired;
}

void Notices::draw(Canvas& canvas, const Font& font, const SDL_Rect& area) const {
  const int width = area.w - 24;
  int y = area.y;
  const auto show = [&](std::string_view text, SDL_Color colour, SDL_Color rim, SDL_Color face) {
    const SDL_Point size = font.measure(text, width);
    draw_plate(canvas, {area.x + 6, y, size.x + 12, size.y + 5}, rim, face);
    font.draw_wrapped(canvas, text, {area.x + 12, y + 2}, width, {colour});
    y += size.y + 7;
  };
  if (!problems_.empty()) {
    const bool error = std::any_of(problems_.begin(), problems_.end(),
                                   [](const Problem& problem) { return problem.severity == Problem::Severity::error; });
    show(problems_text_, colours::white, error ? colours::red : colours::yellow,
         error ? colours::wine : colours::night);
  }
  for (const Note& note : notes_) show(note.text, note.colour, colours::violet, colours::night);
}

} // namespace hangtime
