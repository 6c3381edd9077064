// The files of an export are templates, in assets/export. They have only these forms:
//
//   %if CONDITION … %else … %end    whole lines that are kept or left out
//   code  %if CONDITION             the same for one line
//   %each LIST … %end               the lines again for each item, with the item's own values
//   «name»                          a value, which is never itself read as a template
//   «CONDITION?text¦other text»     part of a line; the second text may be left out
//
// A condition is names joined by & and |, each perhaps with ! before it. A name is true if its value is not empty.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace hangtime {

struct TemplateValues {
  using Item = std::map<std::string, std::string, std::less<>>;
  Item values;
  std::map<std::string, std::vector<Item>, std::less<>> lists;
};

inline std::string template_flag(bool on) { return on ? "1" : ""; }

/// Throws `std::invalid_argument` for a name that has no value, or a form that is not closed.
std::string fill_template(std::string_view text, const TemplateValues& values);

} // namespace hangtime
