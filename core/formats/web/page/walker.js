// An upright cylinder that walks among triangles, with the measures of the editor's. Whatever is above its
// knees is a wall that pushes it aside, and whatever is below them is ground that lifts it.

const body = {height: 1.8, eyes: 1.67, radius: 0.25, knees: 0.35, speed: 3, jump: 0.9, steepest: 50 * Math.PI / 180};
const gravity = 16;
const fastestFall = 50;
/** So short that a runner cannot cross a wall within it. */
const tick = 1 / 120;
/** Lets it through a door that is exactly as wide and high as it is. */
const slack = 0.005;

/** The part of a convex polygon where `measure` is not negative. */
function clipped(polygon, measure) {
    return polygon.flatMap((from, index) => {
        const to = polygon[(index + 1) % polygon.length];
        const [here, there] = [measure(from), measure(to)];
        const kept = here >= 0 ? [from] : [];
        return (here >= 0) === (there >= 0) ? kept : [...kept, from.clone().lerp(to, here / (here - there))];
    });
}

/** The shortest way from a polygon's rim to a place, seen from above. */
function wayFromRim(polygon, place) {
    const ways = polygon.map((from, index) => {
        const along = polygon[(index + 1) % polygon.length].clone().sub(from).setY(0);
        const way = place.clone().sub(from).setY(0);
        return way.addScaledVector(along, -THREE.Math.clamp(way.dot(along) / (along.lengthSq() || 1), 0, 1));
    });
    return ways.reduce((one, other) => one.lengthSq() < other.lengthSq() ? one : other);
}

class Walker {
    constructor(solids) {
        this.solids = solids;
        this.feet = new THREE.Vector3();
        this.startAt(this.feet);
    }

    startAt(place) {
        this.start = place.clone();
        this.feet.copy(place);
        this.rising = 0;
        this.isStanding = false;
    }

    /** `velocity` is level, and in metres a second. */
    advance(seconds, velocity, wantsJump = false) {
        const ticks = Math.ceil(seconds / tick);
        for (let count = 0; count < ticks; ++count) {
            if (wantsJump && this.isStanding) {
                this.rising = Math.sqrt(2 * gravity * body.jump);
                this.isStanding = false;
            }
            const near = this.trianglesNear();
            this.moveAcross(near, velocity.clone().multiplyScalar(seconds / ticks));
            this.moveUpOrDown(near, seconds / ticks);
        }
    }

    trianglesNear() {
        const reach = new THREE.Vector3(2 * body.radius, fastestFall * tick + body.knees, 2 * body.radius);
        const box = new THREE.Box3(this.feet.clone(), this.feet.clone()).expandByVector(reach);
        box.max.y += body.height;
        const triangles = [];
        this.solids.search(box, corners => triangles.push(corners));
        return triangles;
    }

    moveAcross(near, offset) {
        const [low, high] = [this.feet.y + body.knees + slack, this.feet.y + body.height - slack];
        const walls = near.map(corners => clipped(clipped(corners, at => at.y - low), at => high - at.y))
                          .filter(wall => wall.length > 0);
        const place = this.feet.clone().add(offset);
        // The deepest first, or the seam between two walls in line would catch it.
        for (let round = 0; round < 4 && walls.length > 0; ++round) {
            const way = walls.map(wall => wayFromRim(wall, place))
                             .reduce((one, other) => one.lengthSq() < other.lengthSq() ? one : other);
            const depth = body.radius - slack - way.length();
            place.addScaledVector(way.normalize(), Math.max(depth, 0));
        }
        const {floor, ceiling} = this.roomAt(near, place);
        // Someone who starts in too low a place may still walk out of it.
        const fits = room => room.ceiling - Math.max(room.floor, this.feet.y) >= body.height - 2 * slack;
        if (fits({floor, ceiling}) || !fits(this.roomAt(near, this.feet))) {
            this.feet.copy(place);
        }
    }

    moveUpOrDown(near, seconds) {
        const room = this.roomAt(near, this.feet);
        const floor = room.floor === -Infinity && this.isOverGrid() ? 0 : room.floor;
        this.rising = Math.max(this.rising - gravity * seconds, -fastestFall);
        let height = this.feet.y + this.rising * seconds;
        if (this.rising > 0 && height > room.ceiling - body.height) {
            [height, this.rising] = [this.feet.y, 0];
        }
        // Someone who stands keeps to stairs and slopes on the way down.
        this.isStanding = this.rising <= 0 && height <= floor + (this.isStanding ? body.knees : 0);
        this.feet.y = this.isStanding ? floor : Math.max(height, floor);
        this.rising = this.isStanding ? 0 : this.rising;
        if (this.feet.y < Math.min(this.solids.tree.root.bounds.min.y, 0) - 20) {
            this.startAt(this.start);
        }
    }

    /** The highest ground below the knees, and the lowest thing above them, within an octagon about the place. */
    roomAt(near, place) {
        const knees = place.y + body.knees + slack;
        const room = {floor: -Infinity, ceiling: Infinity};
        for (const corners of near) {
            let part = corners;
            for (let side = 0; side < 8 && part.length > 0; ++side) {
                const [x, z] = [Math.cos(side * Math.PI / 4), Math.sin(side * Math.PI / 4)];
                part = clipped(part, at => 0.85 * body.radius - (at.x - place.x) * x - (at.z - place.z) * z);
            }
            const heights = part.map(at => at.y);
            const slope = Math.acos(Math.abs(THREE.Triangle.getNormal(...corners, new THREE.Vector3()).y));
            if (Math.min(...heights) > knees) {
                room.ceiling = Math.min(room.ceiling, ...heights);
            } else if (slope <= body.steepest) {
                room.floor = Math.max(room.floor, Math.min(Math.max(...heights), knees));
            }
        }
        return room;
    }

    /** As in the editor, the grid is a floor wherever the level has none below. */
    isOverGrid() {
        const knees = this.feet.clone().setY(this.feet.y + body.knees);
        return Math.abs(this.feet.y) <= body.knees + fastestFall * tick && knees.y >= 0 &&
               !this.solids.cast(new THREE.Ray(knees, new THREE.Vector3(0, -1, 0)));
    }
}
