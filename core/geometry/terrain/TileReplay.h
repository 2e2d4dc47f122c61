// Applies a list of passes, such as strokes, to tiles, and computes only the tiles that are not known yet.
//
// A tile's digest chains all that has touched it, and for a pass that blurs, its neighbours' digests too. So
// the digests of a result follow from the passes alone, with no sample computed. `run` goes backwards from
// the results that are wanted, and stops at each tile that the cache still has. Taking one stroke out from
// under thousands thus redoes only the tiles that it has a bearing on.
#pragma once

#include "core/base/WeakCache.h"
#include "core/geometry/terrain/Tiles.h"

#include <functional>
#include <map>

namespace diorama {

/// One piece of a pass, such as a dab of a brush.
struct TileMark {
    /// Those that it may change.
    GridRect samples;
    Digest digest{};
};

/// What a pass has to do in one tile.
struct TileWork {
    /// Around all that its marks may change there.
    GridRect samples;
    /// Their places in the pass's list, in order.
    std::vector<size_t> marks;
};

template <typename Tile>
class TileReplay {
public:
    /// Changes a copy of a tile. `before` has the tiles within the pass's reach, as they were before it.
    using Apply = std::function<void(Tile& tile, const TileWork& work, const TileMap<Tile>& before)>;

    TileReplay(const TerrainGrid& grid, TileMap<Tile> start) : m_grid(grid), m_tiles(std::move(start)) {
        m_tiles.area.forEach([&](glm::ivec2 tile) { m_digests.push_back(m_tiles.digestAt(tile)); });
    }

    /// `how` is the digest of what the marks have in common. The pass reads `reach` samples beyond them.
    void add(Digest how, const std::vector<TileMark>& marks, int reach, Apply apply) {
        Pass& pass = m_passes.emplace_back(Pass{std::move(apply)});
        for (size_t index = 0; index < marks.size(); ++index) {
            TerrainGrid::tilesOf(marks[index].samples).forEach([&](glm::ivec2 tile) {
                Job& job = pass.jobs[m_tiles.area.indexOf(tile)];
                job.work.samples = job.work.samples | (marks[index].samples & m_grid.samplesOfTile(tile));
                job.work.marks.push_back(index);
                job.digest = digestOfValues(job.digest, marks[index].digest);
            });
        }
        for (auto& [slot, job] : pass.jobs) {
            job.digest = digestOfValues(job.digest, how, slot);
            job.inputs = TerrainGrid::tilesOf(job.work.samples.grownBy(reach) & m_grid.all());
            Digest& digest = job.digest;
            job.inputs.forEach([&](glm::ivec2 tile) {
                digest = digestOfValues(digest, m_digests[m_tiles.area.indexOf(tile)]);
            });
        }
        for (const auto& [slot, job] : pass.jobs) {
            m_digests[slot] = job.digest;
        }
    }

    /// `run` puts there what the passes so far come to.
    void keepIn(TileMap<Tile>& result) { m_passes.push_back({.result = &result}); }

    void run(WeakCache<Tile>& cache) {
        findKnownTiles(cache);
        for (Pass& pass : m_passes) {
            if (pass.result) {
                *pass.result = m_tiles;
                remember(cache);
            }
            for (auto& [slot, job] : pass.jobs) {
                if (job.mustCompute) {
                    job.result = computed(pass, job, m_tiles.tiles[slot].get());
                }
            }
            for (auto& [slot, job] : pass.jobs) {
                m_tiles.tiles[slot] = std::move(job.result);
                m_fresh.push_back(slot);
            }
        }
    }

private:
    struct Job {
        TileWork work;
        GridRect inputs;
        Digest digest{};
        bool mustCompute = false;
        /// It stays null where nothing that is wanted depends on it.
        std::shared_ptr<const Tile> result;
    };

    struct Pass {
        Apply apply;
        /// By the tile's index.
        std::map<size_t, Job> jobs;
        TileMap<Tile>* result = nullptr;
    };

    void findKnownTiles(const WeakCache<Tile>& cache) {
        std::vector<bool> isNeeded(m_digests.size());
        for (auto pass = m_passes.rbegin(); pass != m_passes.rend(); ++pass) {
            if (pass->result) {
                isNeeded.assign(isNeeded.size(), true);
            }
            for (auto& [slot, job] : pass->jobs) {
                job.result = isNeeded[slot] ? cache.find(job.digest) : nullptr;
                job.mustCompute = isNeeded[slot] && !job.result;
                isNeeded[slot] = false;
            }
            for (const auto& [slot, job] : pass->jobs) {
                (job.mustCompute ? job.inputs : GridRect()).forEach([&](glm::ivec2 tile) {
                    isNeeded[m_tiles.area.indexOf(tile)] = true;
                });
            }
        }
    }

    std::shared_ptr<const Tile> computed(const Pass& pass, const Job& job, const Tile* old) const {
        // Not in one block with its counts, or the cache's weak pointer would keep the samples too.
        std::unique_ptr<Tile> tile = old ? std::make_unique<Tile>(*old) : std::make_unique<Tile>();
        tile->digest = job.digest;
        pass.apply(*tile, job.work, m_tiles);
        return tile;
    }

    void remember(WeakCache<Tile>& cache) {
        for (size_t slot : std::exchange(m_fresh, {})) {
            cache.insert(m_tiles.tiles[slot]->digest, m_tiles.tiles[slot]);
        }
    }

    TerrainGrid m_grid;
    TileMap<Tile> m_tiles;
    std::vector<Digest> m_digests;
    std::vector<Pass> m_passes;
    /// The tiles that have changed since the last result.
    std::vector<size_t> m_fresh;
};

} // namespace diorama
