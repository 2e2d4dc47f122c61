// What `benchmarks` can measure. Each prints a figure a line; run.py gives them a machine and arguments.
#pragma once

#include <QString>

namespace diorama::bench {

/// `launchedAt` is the steady clock's time, in seconds, just before this process was started.
void measureWindow(double launchedAt, const QString& sceneFile);
/// In a room that is far away.
void measureOwnChange(const QString& link);
void measureDrawing(int boxes);
/// Among 10,000 boxes.
void measureLamps(int lamps);
/// Each points at the next, and every tenth is a volume.
void measureMarkers(int markers);
/// Of 10,000 copies of the folder's models.
void measureTown(const QString& folder);
void measureWalking(const QString& folder);
void measurePrefabs();
void measureProblems(int nodes);
void measureLibrary();
void measureSolids();
void measureLand(int strokes);

} // namespace diorama::bench
