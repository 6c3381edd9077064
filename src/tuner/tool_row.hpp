// The buttons at the foot of the Physics tab, and the small window that each opens.
#pragma once

#include "tuner/dropped_log.hpp"
#include "tuner/export_popup.hpp"

namespace hangtime {

class ToolRow {
public:
  ToolRow(Context& context, Gameplay& gameplay, DroppedLog& log)
      : context_(context), gameplay_(gameplay), log_(log), export_(context, gameplay) {}

  void lay_out(float zoom);

private:
  void lay_out_units();
  void lay_out_file();

  Context& context_;
  Gameplay& gameplay_;
  DroppedLog& log_;
  ExportPopup export_;
};

} // namespace hangtime
