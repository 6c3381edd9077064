// The ways of leaving the game with unsaved work, and of getting that work back at the next start.
#include "game/game.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <ctime>

namespace hangtime {
namespace {

constexpr int question_width = 260;

std::string as_lines(const std::vector<std::string>& sentences) {
  constexpr std::size_t most_shown = 6;
  std::string text;
  for (std::size_t index = 0; index < std::min(sentences.size(), most_shown); ++index)
    text += (index == 0 ? "" : "\n") + sentences[index];
  return sentences.size() > most_shown ? fmt::format("{}\n…and {} more", text, sentences.size() - most_shown) : text;
}

std::string local_time(std::time_t time) {
  std::array<char, 64> text{};
  if (const std::tm* parts = std::localtime(&time)) std::strftime(text.data(), text.size(), "%d %B at %H:%M", parts);
  return text.data();
}

} // namespace

void Game::quit() {
  if (panel_) panel_->take_queued_input();
  std::vector<std::string> descriptions;
  for (const Unsaved& work : unsaved_work_.list()) descriptions.push_back(work.description);
  const auto leave = [this] {
    discard_rescue_copy();
    over_ = true;
  };
  if (descriptions.empty()) return leave();
  // A computer that is shutting down does not wait for the answer.
  write_rescue_copy();
  screens_.ask({.title = "Unsaved work",
                .text = as_lines(descriptions),
                .items = {{"Save and quit", [this] { unsaved_work_.save_all() ? quit() : open_panel(); }},
                          {"Quit without saving", leave},
                          {"Stay", [] {}}},
                .width = question_width});
}

void Game::interrupt() {
  if (write_rescue_copy()) std::fputs("Your unsaved work is in a rescue copy. The next start will offer it.\n", stderr);
}

bool Game::write_rescue_copy() {
  if (panel_) panel_->take_queued_input();
  return rescue_.write_now();
}

void Game::offer_rescue(std::vector<Rescue::Copy> copies) {
  if (copies.empty()) return;
  const Rescue::Copy copy = copies.back();
  copies.pop_back();
  const auto restore = [this, copy] {
    open_panel();
    rescue_.restore(copy, [&](const Json& work) { panel_->restore(work); });
  };
  const auto skip = [this, copies] { offer_rescue(copies); };
  const auto remove = [copy, skip] {
    Rescue::remove(copy.path);
    skip();
  };
  screens_.ask(
      {.title = "Rescued work",
       .text = fmt::format("This was left unsaved on {}:\n\n{}", local_time(copy.written), as_lines(copy.descriptions)),
       .items = {{.label = "Bring it back", .choose = restore, .hint = "No file changes until you save."},
                 {.label = "Not now", .choose = skip, .hint = "The next start will offer it again."},
                 {.label = "Throw it away", .choose = remove, .hint = "This cannot be undone."}},
       .back = skip,
       .width = question_width});
}

} // namespace hangtime
