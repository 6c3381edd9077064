// Charts of how a physics moves. Areas are in pixels of the art.
#pragma once

#include "hangtime/geometry.hpp"
#include "render/font.hpp"

#include <optional>
#include <span>

namespace hangtime {

/// How far right and how far from zero the points go.
Vec2 extent_of(std::span<const Vec2> points);

/// The arcs of a full jump and a tap over a grid of tiles, scaled so that `extent` fits. Another game's arc is
/// dotted behind them.
void draw_arcs(Canvas& canvas, const SDL_Rect& area, std::span<const Vec2> full, std::span<const Vec2> tap, Vec2 extent,
               std::span<const Vec2> logged = {});
/// Speed against time, over a grid line every tenth of a second (or every second, if it is long).
void draw_speed_curve(Canvas& canvas, const SDL_Rect& area, std::span<const Vec2> curve, Vec2 extent);

/// One figure at one time, as a log has it and as a fit does.
struct Sample {
  double time;
  std::optional<double> logged;
  std::optional<double> fitted;
};
/// The log as dots and the fit as a line, over a grid line each second. Gives how much the chart spans upwards.
double draw_samples(Canvas& canvas, const SDL_Rect& area, std::span<const Sample> samples, double least_span);

} // namespace hangtime
