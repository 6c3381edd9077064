// Included by each of the simulation's own headers.
#pragma once

#ifndef HANGTIME_BUILDING_SIM
#error "This header is private to src/sim. Use the public ones, in hangtime/."
#endif
