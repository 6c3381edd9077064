// Two things that a Linux desktop needs and SDL has no call for. Elsewhere they do nothing.
#pragma once

namespace hangtime {

/// The scale that an X11 desktop is set to, such as 2 for 200%. SDL reports only the monitor's physical density.
double x11_scale();

/// Stops ALSA from printing a dozen lines about its configuration when there is no sound card.
void silence_alsa();

} // namespace hangtime
