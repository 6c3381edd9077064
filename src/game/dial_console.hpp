// The console under a dial room: where its dials are, how they look, and their clicks. It only watches.
#pragma once

#include "game/context.hpp"
#include "playthrough/playthrough.hpp"
#include "render/draw_context.hpp"

namespace hangtime {

/// Places are in pixels of the art.
class DialConsole {
public:
  DialConsole(Context& context, const Playthrough& playthrough) : context_(context), playthrough_(playthrough) {}

  /// What it shows of the player's hand. A recording has none, and leaves this as it is.
  struct Hand {
    bool can_turn = true;
    std::optional<std::size_t> chosen{};
    /// The keys blink, for someone who has yet to turn a dial.
    bool beckons = false;
    std::string caption{};
  };
  Hand hand;

  /// Takes its place at the bottom of `area`, if the level has dials, and gives what is left. Both are of the screen.
  SDL_Rect update(double seconds, const SDL_Rect& area);
  void draw() const;
  /// A post in the level at each place where the dials turn.
  void draw_posts(const DrawContext& world) const;

  /// The values that a dial stops at, and the one that it is on.
  [[nodiscard]] std::vector<double> stops_of(std::size_t dial) const;
  [[nodiscard]] int notch_of(std::size_t dial) const;

  [[nodiscard]] int caption_width() const { return free_span().w - 4; }
  [[nodiscard]] SDL_Rect cell_of(std::size_t dial) const;
  [[nodiscard]] SDL_Point middle_of(std::size_t dial) const;
  [[nodiscard]] SDL_Point place_of(std::size_t dial, int notch) const;
  /// The notch that lies that way from the knob's middle. Nothing for the gap at the bottom.
  [[nodiscard]] std::optional<int> notch_towards(std::size_t dial, SDL_Point point) const;
  [[nodiscard]] static SDL_Color colour_of(std::size_t dial);

  static constexpr int height = 72;
  static constexpr int face_radius = 24;

private:
  /// On a spring, so that it overshoots a little. The angle is in degrees, clockwise from the top.
  struct Knob {
    int notch = 0;
    double angle = 0;
    double speed = 0;
  };

  [[nodiscard]] const std::vector<Dial>& dials() const { return playthrough_.file()->dials.list; }
  /// The part of the console that nothing covers.
  [[nodiscard]] SDL_Rect free_span() const;
  [[nodiscard]] int rest_of(std::size_t dial) const;
  [[nodiscard]] double angle_of(std::size_t dial, int notch) const;
  void follow_dial(std::size_t dial, double seconds);
  void draw_part(int column, int row, SDL_Point middle) const;
  void draw_cabinet() const;
  void draw_notches(std::size_t dial) const;
  void draw_label(std::size_t dial) const;
  void draw_keys(std::size_t dial) const;

  Context& context_;
  const Playthrough& playthrough_;
  SharedLevel file_;
  SDL_Rect area_{};
  std::array<Knob, most_dials> knobs_{};
  double seconds_ = 0;
  /// The last click: when, and whether it was clockwise.
  double clicked_at_ = -1;
  bool went_up_ = false;
};

} // namespace hangtime
