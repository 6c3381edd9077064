// What the game has to tell: passing news, and problems that stay until they are mended.
#pragma once

#include "hangtime/problem.hpp"
#include "render/font.hpp"

#include <deque>

namespace hangtime {

class Notices {
public:
  struct Note {
    std::string text;
    SDL_Color colour;
    double seconds_left;
  };

  void say(std::string text, SDL_Color colour = colours::cream);
  /// Stays longer, and goes to standard error too.
  void warn(const std::string& text);
  /// Replaces the standing problems. New ones go to standard error too.
  void set_problems(const Problems& problems);

  /// Returns whether what shows has changed.
  bool update(double seconds);
  /// `area` is in pixels of the art.
  void draw(Canvas& canvas, const Font& font, const SDL_Rect& area) const;

  [[nodiscard]] const std::deque<Note>& notes() const { return notes_; }
  [[nodiscard]] const Problems& problems() const { return problems_; }

private:
  std::deque<Note> notes_;
  Problems problems_;
  std::string problems_text_;
  bool changed_ = false;
};

} // namespace hangtime
