#include "editor/guides.hpp"

#include "hangtime/step.hpp"

namespace hangtime {
namespace {

void frame(const DrawContext& context, const Box& box, SDL_Color colour) {
  context.canvas.outline(context.view.to_screen(box), context.canvas.zoom(), colour);
}

void draw_handle(const DrawContext& context, const Box& box) {
  context.fill(box, colours::orange);
  frame(context, box, colours::ink);
}

} // namespace

void draw_grid(const DrawContext& context, const Box& level) {
  const Box seen = context.view.visible();
  const SDL_Rect whole = context.view.to_screen(level);
  const bool shows_all = context.view.scale * tile_size >= 12;
  const auto lines = [&](double from, double to, auto rect_at) {
    for (auto line = static_cast<int>(std::max(from, 0.0) / tile_size); line * tile_size <= to; ++line) {
      const SDL_Point at = context.view.to_screen(Vec2{line * tile_size, line * tile_size});
      if (shows_all || line % 8 == 0)
        context.canvas.fill(rect_at(at), colours::faded(colours::mauve, line % 8 == 0 ? 0.8 : 0.35));
    }
  };
  lines(seen.left, std::min(seen.right, level.right), [&](SDL_Point at) {
    return SDL_Rect{at.x, whole.y, 1, whole.h};
  });
  lines(seen.top, std::min(seen.bottom, level.bottom), [&](SDL_Point at) {
    return SDL_Rect{whole.x, at.y, whole.w, 1};
  });
  context.fill({level.left, seen.top, level.right, level.top}, colours::faded(colours::ink, 0.5));
  context.fill({level.left, level.bottom, level.right, seen.bottom + tile_size}, colours::ink);
  frame(context, level, colours::mauve);
}

void draw_tool(const DrawContext& context, const Editor& editor, const std::optional<Vec2>& pointer) {
  const bool picks = editor.tool == Editor::Tool::objects;
  for (std::size_t index = 0; picks && index < editor.objects().size(); ++index) {
    const WrittenObject& object = editor.objects()[index];
    if (editor.selected() != index) {
      frame(context, object.box(), colours::faded(colours::sky, 0.8));
      continue;
    }
    if (object.to) {
      context.line(object.box().middle(), editor.far_end_of(object).middle(), colours::orange);
      frame(context, object.box().moved(*object.to - object.at), colours::faded(colours::orange, 0.6));
      draw_handle(context, editor.far_end_of(object));
    }
    frame(context, object.box(), colours::yellow);
    if (object.type->has("size")) draw_handle(context, editor.corner_of(object));
  }
  if (!pointer || (picks && editor.placing == nullptr) || editor.tool == Editor::Tool::player) return;
  const CellRange cells = editor.rectangle().value_or(tiles_touching(point_box(*pointer)));
  const Box box = around(tile_box(cells.left, cells.top), tile_box(cells.right, cells.bottom));
  context.fill(box, colours::faded(colours::yellow, 0.25));
  frame(context, box, colours::yellow);
}

void draw_jump_from(const DrawContext& context, const Physics& physics, Vec2 feet) {
  LevelPlan plan = LevelPlan::open_air({});
  plan.objects.emplace_back(Solid{.box = {-1, 0, 1, 1}, .one_way = true});
  const Level perch{plan};
  State state = start_state(perch, physics);
  state.player.velocity.x = physics.top_speed();
  while (state.player.position.y < 8 * tile_size && state.time < 5) {
    const Vec2 from = state.player.position;
    step(perch, physics, state, {Button::right, Button::run, Button::jump});
    const Vec2 to = state.player.position;
    for (const int side : {-1, 1})
      context.line(feet + Vec2{side * from.x, from.y}, feet + Vec2{side * to.x, to.y}, colours::orange);
  }
}

} // namespace hangtime
