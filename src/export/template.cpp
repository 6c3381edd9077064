#include "export/template.hpp"

#include <algorithm>
#include <stdexcept>

namespace hangtime {
namespace {

/// Removes the text up to `mark` and the mark too, or all of it if there is no mark.
std::string_view take_until(std::string_view& text, std::string_view mark) {
  const std::string_view taken = text.substr(0, text.find(mark));
  text.remove_prefix(std::min(taken.size() + mark.size(), text.size()));
  return taken;
}

struct Block {
  std::string_view body;
  std::string_view otherwise;
};

/// Removes the lines up to the matching %end.
Block take_block(std::string_view& text) {
  const char* begin = text.data();
  Block block;
  bool has_else = false;
  for (int depth = 1; !text.empty();) {
    const std::string_view line = take_until(text, "\n");
    if (line.starts_with("%if ") || line.starts_with("%each ")) ++depth;
    const bool is_else = line == "%else" && depth == 1;
    if (!is_else && (line != "%end" || --depth > 0)) continue;
    std::string_view& part = has_else ? block.otherwise : block.body;
    part = std::string_view(begin, line.data() - begin);
    if (!is_else) return block;
    has_else = true;
    begin = text.data();
  }
  throw std::invalid_argument("an %end is missing");
}

class Filler {
public:
  Filler(const TemplateValues& values, const TemplateValues::Item* item) : values_(values), item_(item) {}

  void add_lines(std::string_view text, std::string& result) const {
    while (!text.empty()) {
      std::string_view line = take_until(text, "\n");
      if (line.starts_with("%if ")) {
        const Block block = take_block(text);
        add_lines(holds(line.substr(4)) ? block.body : block.otherwise, result);
      } else if (line.starts_with("%each ")) {
        const Block block = take_block(text);
        for (const auto& item : named(values_.lists, line.substr(6)))
          Filler{values_, &item}.add_lines(block.body, result);
      } else if (const std::string_view code = take_until(line, "  %if "); line.empty() || holds(line)) {
        add_line(code, result);
      }
    }
  }

private:
  template <class Map> static const typename Map::mapped_type& named(const Map& map, std::string_view name) {
    const auto found = map.find(name);
    if (found == map.end()) throw std::invalid_argument("nothing is named " + std::string(name));
    return found->second;
  }

  [[nodiscard]] const std::string& value(std::string_view name) const {
    return named(item_ != nullptr && item_->contains(name) ? *item_ : values_.values, name);
  }

  [[nodiscard]] bool holds(std::string_view condition) const {
    bool any = false;
    while (!condition.empty()) {
      bool all = true;
      for (std::string_view names = take_until(condition, "|"); !names.empty();) {
        const std::string_view name = take_until(names, "&");
        const bool negated = name.starts_with('!');
        if (value(name.substr(negated ? 1 : 0)).empty() != negated) all = false;
      }
      any = any || all;
    }
    return any;
  }

  void add_line(std::string_view line, std::string& result) const {
    while (!line.empty()) {
      result += take_until(line, "«");
      if (line.empty()) break;
      std::string_view form = take_until(line, "»");
      if (form.find('?') == std::string_view::npos) {
        result += value(form);
      } else {
        const bool is_first = holds(take_until(form, "?"));
        const std::string_view first = take_until(form, "¦");
        result += is_first ? first : form;
      }
    }
    result += '\n';
  }

  const TemplateValues& values_;
  const TemplateValues::Item* item_;
};

} // namespace

std::string fill_template(std::string_view text, const TemplateValues& values) {
  std::string result;
  Filler{values, nullptr}.add_lines(text, result);
  return result;
}

} // namespace hangtime
