#include "importers/tiled_parts.hpp"

#include "formats/text.hpp"

#include <cmath>
#include <numbers>

namespace hangtime {
namespace {

std::vector<Vec2> read_points(const Node& object, const char* key) {
  std::vector<Vec2> points;
  if (object.json()) {
    for (const Node& point : object.children(key)) points.push_back({point.number("x"), point.number("y")});
    return points;
  }
  const std::string written = object.child(key)->text("points");
  for (std::string_view rest = trimmed(written); !rest.empty(); rest = trimmed(rest)) {
    const std::optional<double> x = take_number(rest);
    rest.remove_prefix(rest.starts_with(',') ? 1 : 0);
    const std::optional<double> y = take_number(rest);
    if (!x || !y || std::abs(*x) + std::abs(*y) > 1e9)
      object.fail("the points are " + in_quotes(written) + "; expected pairs like 0,0 32,16");
    points.push_back({*x, *y});
  }
  return points;
}

std::vector<Vec2> ellipse_in(Vec2 size) {
  constexpr int corners = 16;
  std::vector<Vec2> points;
  for (int corner = 0; corner < corners; ++corner) {
    const double angle = 2 * std::numbers::pi * corner / corners;
    points.push_back({size.x * (1 + std::cos(angle)) / 2, size.y * (1 + std::sin(angle)) / 2});
  }
  return points;
}

} // namespace

void read_properties(const std::vector<Node>& properties, Label& label) {
  for (const Node& property : properties) {
    // Before version 1.2, JSON had a dictionary instead of a list.
    const std::optional<std::string> name = property.find("name");
    label.set(name.value_or(std::string(property.name())),
              property.find("value").value_or(std::string(property.content())));
    // The members of a property whose type is a class count as properties too.
    const std::optional<Node> members = property.child("properties");
    read_properties(members ? members->children("", "property") : property.children("value", "none"), label);
  }
}

void read_label(const Node& node, Label& label) {
  if (!node.text("name").empty()) label.name = node.text("name");
  // A layer's "type" in JSON is its kind, and the caller clears it. 1.9 called the type "class".
  for (const char* key : {"type", "class"}) {
    if (!node.text(key).empty()) label.type = node.text(key);
  }
  if (const auto list = node.child("properties"))
    read_properties(node.json() ? node.children("properties") : list->children("", "property"), label);
}

Shape TiledObject::shape() const {
  const Vec2 size{number("width"), number("height")};
  const auto is = [&](const char* key) {
    return giver_of(key).json() ? giver_of(key).flag(key) : giver_of(key).child(key).has_value();
  };
  Shape shape = Shape::of({0, 0, size.x, size.y});
  if (giver_of("polygon").child("polygon")) {
    shape.points = read_points(giver_of("polygon"), "polygon");
  } else if (giver_of("polyline").child("polyline")) {
    shape = {Shape::Kind::line, read_points(giver_of("polyline"), "polyline")};
  } else if (is("point") || size == Vec2{}) {
    shape = {Shape::Kind::point, {Vec2{}}};
  } else if (is("ellipse") || is("capsule")) {
    shape = {Shape::Kind::rounded, ellipse_in(size)};
  }
  constexpr std::size_t most_points = 4096;
  if (shape.points.size() > most_points) own.fail("this shape has more points than the limit of 4,096");
  if (shape.points.empty()) shape = {Shape::Kind::point, {Vec2{}}};
  const Vec2 at = place();
  const double degrees = number("rotation");
  for (Vec2& point : shape.points) point = rotated(at + point, at, degrees);
  if (model) read_label(*model, shape.label);
  read_label(own, shape.label);
  return shape;
}

std::optional<std::size_t> load_tiled_image(const Node& node, ImportedMap& imported) {
  if (node.json()) return imported.load_image(node, node.text("image"), parse_colour(node.text("transparentcolor")));
  const std::optional<Node> image = node.child("image");
  return image ? imported.load_image(*image, image->text("source"), parse_colour(image->text("trans"))) : std::nullopt;
}

} // namespace hangtime
