#pragma once

#include "formats/map_report.hpp"
#include "importers/survey.hpp"

namespace hangtime {

/// Accounts for every layer, kind of object and value.
MapReport report_on(const ImportedMap& map, const Verdicts& verdicts);
/// Such as: objects "Door" of layer "Things".
std::string subject_of(const Verdict& verdict, const ImportedMap& map);

} // namespace hangtime
