// All of hangtime::sim.
#pragma once

#include "hangtime/actions.hpp"
#include "hangtime/spatial_grid.hpp"
#include "hangtime/tiles.hpp"
