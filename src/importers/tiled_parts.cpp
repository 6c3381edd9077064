#include "importers/tiled_parts.hpp"

#include "formats/text.hpp"
#include "importers/tiled_data.hpp"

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

/// The four quarters of an ellipse of this `radius`, moved out to the corners of a box.
std::vector<Vec2> rounded_box(Vec2 size, Vec2 radius) {
  constexpr int sides_a_quarter = 4;
  std::vector<Vec2> points;
  for (int quarter = 0; quarter < 4; ++quarter) {
    const Vec2 centre{quarter == 0 || quarter == 3 ? size.x - radius.x : radius.x,
                      quarter < 2 ? size.y - radius.y : radius.y};
    for (int corner = 0; corner <= sides_a_quarter; ++corner) {
      const double angle = std::numbers::pi / 2 * (quarter + 1.0 * corner / sides_a_quarter);
      const Vec2 point = to_grain(centre + Vec2{radius.x * std::cos(angle), radius.y * std::sin(angle)});
      if (points.empty() || (point != points.back() && point != points.front())) points.push_back(point);
    }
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
    if (property.text("type") == "object") label.references.push_back(property.text("value"));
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
    const double shorter = std::min(size.x, size.y);
    shape = {Shape::Kind::rounded, rounded_box(size, (is("capsule") ? Vec2{shorter, shorter} : size) * 0.5)};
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
  const std::optional<Node> image = node.json() ? node : node.child("image");
  if (!image) return std::nullopt;
  const std::string source = image->text(node.json() ? "image" : "source");
  const std::optional<Argb> transparent = parse_colour(image->text(node.json() ? "transparentcolor" : "trans"));
  const std::optional<Node> data = node.json() ? std::nullopt : image->child("data");
  if (!data && !source.starts_with("data:")) return imported.load_image(*image, source, transparent);
  const std::string_view text = data ? data->content() : std::string_view{source}.substr(source.find(',') + 1);
  return imported.decode_image(*image, "that is embedded here", from_base64(*image, text), transparent);
}

} // namespace hangtime
