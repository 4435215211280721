#include "engine/physics/rigid.h"

#include "engine/base/hash.h"

#include <box2d/box2d.h>

namespace afterglow {
namespace {

constexpr float pixels_per_metre = tile_size;
constexpr float tick_seconds = 1.F / ticks_per_second;
/// From pixels a tick, degrees, and degrees a tick.
constexpr float speed_scale = ticks_per_second / pixels_per_metre;
constexpr float angle_scale = b2_pi / 180;
constexpr float spin_scale = angle_scale * ticks_per_second;

constexpr int velocity_iterations = 8;
constexpr int position_iterations = 4;

/// Box2D keeps resting boxes this far apart, in metres, so each gives up half of it.
constexpr float resting_gap = 2 * b2_polygonRadius - b2_linearSlop;
/// Upright boxes that overlap by less than this across their contact slide past each other. That
/// lets a crate into a gap of its own size, and over a seam.
constexpr float least_overlap = 0.75F / pixels_per_metre;
/// What has sunk further than this into a one-way platform is passing through it.
constexpr float deepest_footing = 4 / pixels_per_metre;
constexpr float least_bounce_speed = speed_scale;
/// So that loads stay put on a lift that starts and stops briskly.
constexpr float platform_friction = 16;
constexpr float rolling_drag = 0.6F;
constexpr float hinge_drag = 1.5F;
constexpr Fixed top_spin = 45;
/// Terrain within this many pixels of a body is added.
constexpr int terrain_reach = 2;

b2Vec2 scaled(Vec2 value, float scale) {
    return {value.x.to_float() * scale, value.y.to_float() * scale};
}

b2Vec2 metres(Point pixels) {
    return scaled(exact(pixels), 1 / pixels_per_metre);
}

Fixed fixed(float value, Fixed limit) {
    const float bound = limit.to_float();
    return Fixed::from_raw(std::lround(std::fmin(std::fmax(value, -bound), bound) * Fixed::one));
}

Vec2 fixed(b2Vec2 value, float scale, Fixed limit) {
    return {fixed(value.x / scale, limit), fixed(value.y / scale, limit)};
}

std::uint16_t bit_of(Plane plane, bool hero = false) {
    return static_cast<std::uint16_t>(1U << (static_cast<unsigned>(plane) + (hero ? 2 : 0)));
}

/// What a fixture stands for.
struct Tag {
    /// The same from tick to tick.
    std::uint64_t name = 0;
    RigidBody* body = nullptr;
    b2AABB bounds{};
    /// It has only level and upright sides.
    bool square = true;
    bool one_way = false;
};

class Simulation final : public b2ContactListener {
public:
    Simulation(const Outline& outline, std::span<RigidBody> bodies,
               std::span<const Impulse> carried)
        : carried_{carried} {
        world_.SetAllowSleeping(false);
        world_.SetContinuousPhysics(false);
        world_.SetContactListener(this);
        world_.Step(tick_seconds, 0, 0); // or the first real step would discard carried impulses
        const b2BodyDef still;
        ground_ = world_.CreateBody(&still);
        std::vector<int> near;
        for (RigidBody& body : bodies) {
            add_body(body, outline, near);
        }
        std::ranges::sort(near);
        near.erase(std::unique(near.begin(), near.end()), near.end());
        for (const int number : near) {
            add_edge(outline.edges()[number]);
        }
    }

    std::vector<Impulse> step() {
        world_.Step(tick_seconds, velocity_iterations, position_iterations);
        for (b2Body* each = world_.GetBodyList(); each != nullptr; each = each->GetNext()) {
            if (each->GetType() == b2_dynamicBody) {
                read_back(*each, *tag_of(each->GetFixtureList()).body);
            }
        }
        return impulses();
    }

    void PreSolve(b2Contact* contact, const b2Manifold* /*old*/) override {
        const Tag& a = tag_of(contact->GetFixtureA());
        const Tag& b = tag_of(contact->GetFixtureB());
        b2WorldManifold where;
        contact->GetWorldManifold(&where);
        if (passes(a, b, where.normal) || passes(b, a, -where.normal) ||
            grazes(a, b, where.normal)) {
            contact->SetEnabled(false);
            return;
        }
        if (a.square && b.square && std::abs(where.normal.x) > std::abs(where.normal.y)) {
            contact->SetFriction(0); // or a crate that is pushed against a wall would hang there
        }
        if (a.body == nullptr && where.normal.y < 0) {
            contact->SetTangentSpeed(-b.body->belt.to_float() * speed_scale);
        }
        b2Manifold& manifold = *contact->GetManifold();
        for (b2ManifoldPoint& point : std::span(manifold.points, manifold.pointCount)) {
            const std::uint64_t name = name_of(*contact, point);
            const auto old = std::ranges::lower_bound(carried_, name, {}, &Impulse::contact);
            if (old != carried_.end() && old->contact == name) {
                point.normalImpulse = old->normal.to_float();
                point.tangentImpulse = old->tangent.to_float();
            }
        }
    }

private:
    /// Whether `other` goes through a one-way platform. The normal points toward it.
    static bool passes(const Tag& platform, const Tag& other, b2Vec2 normal) {
        return platform.one_way &&
               (normal.y > -0.5F ||
                other.bounds.upperBound.y > platform.bounds.lowerBound.y + deepest_footing);
    }

    static bool grazes(const Tag& a, const Tag& b, b2Vec2 normal) {
        const b2Vec2 overlap = b2Min(a.bounds.upperBound, b.bounds.upperBound) -
                               b2Max(a.bounds.lowerBound, b.bounds.lowerBound);
        return a.square && b.square &&
               (std::abs(normal.x) > std::abs(normal.y) ? overlap.y : overlap.x) < least_overlap;
    }

    const Tag& tag_of(b2Fixture* fixture) const { return tags_[fixture->GetUserData().pointer]; }

    std::uint64_t name_of(b2Contact& contact, const b2ManifoldPoint& point) const {
        return Hash{}
            .add(tag_of(contact.GetFixtureA()).name)
            .add(tag_of(contact.GetFixtureB()).name)
            .add(point.id.key)
            .value();
    }

    void attach(b2Body& holder, b2FixtureDef fixture, Tag tag) {
        fixture.userData.pointer = tags_.size();
        fixture.shape->ComputeAABB(&tag.bounds, holder.GetTransform(), 0);
        if (fixture.shape->GetType() != b2Shape::e_circle) {
            tag.bounds.lowerBound += {b2_polygonRadius, b2_polygonRadius};
            tag.bounds.upperBound -= {b2_polygonRadius, b2_polygonRadius};
        }
        tags_.push_back(tag);
        holder.CreateFixture(&fixture);
    }

    void add_edge(const Edge& edge) {
        b2EdgeShape shape;
        shape.SetOneSided(metres(edge.before), metres(edge.from), metres(edge.to),
                          metres(edge.after));
        b2FixtureDef fixture;
        fixture.shape = &shape;
        fixture.friction = RigidPart{}.friction.to_float();
        fixture.restitutionThreshold = least_bounce_speed;
        fixture.filter.categoryBits = bit_of(edge.plane);
        attach(
            *ground_, fixture,
            {.name = Hash{}.add(edge.from.x).add(edge.from.y).add(edge.to.x).add(edge.to.y).value(),
             .square = edge.from.x == edge.to.x || edge.from.y == edge.to.y,
             .one_way = edge.one_way});
    }

    b2Body& holder_for(const RigidBody& body, const RigidPart& part) {
        b2BodyDef definition;
        definition.type = body.part != nullptr ? b2_dynamicBody : b2_kinematicBody;
        definition.position = scaled(body.centre, 1 / pixels_per_metre);
        definition.linearVelocity = scaled(body.velocity, speed_scale);
        definition.fixedRotation = !part.rotates();
        definition.angle = part.rotates() ? body.angle.to_float() * angle_scale : 0;
        definition.angularVelocity = part.rotates() ? body.spin.to_float() * spin_scale : 0;
        definition.angularDamping = part.hinge > 0 ? hinge_drag : rolling_drag;
        return *world_.CreateBody(&definition);
    }

    void add_body(RigidBody& body, const Outline& outline, std::vector<int>& near) {
        const RigidPart part = body.part != nullptr ? *body.part : RigidPart{};
        b2Body& holder = holder_for(body, part);
        const b2Vec2 half = 0.5F * metres(body.size);
        b2CircleShape disc;
        disc.m_radius = half.x;
        b2PolygonShape box;
        const float inset = std::min({resting_gap, half.x, half.y}) / 2;
        box.SetAsBox(half.x - inset, half.y - inset);
        b2FixtureDef fixture;
        fixture.shape = part.round ? static_cast<b2Shape*>(&disc) : &box;
        fixture.density =
            part.mass.to_float() / (part.round ? b2_pi * half.x * half.x : 4 * half.x * half.y);
        const float grip = body.part != nullptr ? part.friction.to_float() : platform_friction;
        fixture.friction = body.guid == hero_guid ? 0 : grip;
        fixture.restitution = part.bounce.to_float();
        fixture.restitutionThreshold = least_bounce_speed;
        fixture.filter.categoryBits = bit_of(body.plane, body.guid == hero_guid);
        fixture.filter.maskBits = bit_of(body.plane) | bit_of(body.plane, body.meets_hero);
        attach(holder, fixture,
               {.name = body.guid,
                .body = &body,
                .square = !part.round && !part.rotates(),
                .one_way = body.one_way});
        if (body.part == nullptr) {
            return;
        }
        holder.ApplyLinearImpulse(
            scaled({0, body.load}, speed_scale),
            holder.GetPosition() + scaled({body.load_offset, 0}, 1 / pixels_per_metre), true);
        if (part.hinge > 0) {
            add_hinge(holder, part);
        }
        const b2AABB& bounds = tags_.back().bounds;
        const Point from =
            fixed(bounds.lowerBound, 1 / pixels_per_metre, any_velocity.max * 3 / 2).rounded();
        const Point size =
            fixed(bounds.GetExtents(), 0.5F / pixels_per_metre, any_velocity.max).rounded();
        outline.find_near(Box{from.x, from.y, size.x, size.y}.grown(terrain_reach), body.plane,
                          near);
    }

    void add_hinge(b2Body& plank, const RigidPart& part) {
        b2RevoluteJointDef hinge;
        hinge.bodyA = ground_;
        hinge.bodyB = &plank;
        hinge.localAnchorA = plank.GetPosition();
        hinge.collideConnected = true;
        hinge.enableLimit = true;
        hinge.upperAngle = static_cast<float>(part.hinge) * angle_scale;
        hinge.lowerAngle = -hinge.upperAngle;
        world_.CreateJoint(&hinge);
    }

    static void read_back(const b2Body& holder, RigidBody& body) {
        const b2Vec2 moved = holder.GetPosition() - scaled(body.centre, 1 / pixels_per_metre);
        body.centre = body.centre + fixed(moved, 1 / pixels_per_metre, 2 * top_rigid_speed);
        body.velocity = fixed(holder.GetLinearVelocity(), speed_scale, top_rigid_speed);
        body.angle = fixed(std::remainder(holder.GetAngle() / angle_scale, 360.F), 180);
        body.spin = fixed(holder.GetAngularVelocity() / spin_scale, top_spin);
    }

    std::vector<Impulse> impulses() {
        std::vector<Impulse> found;
        for (b2Contact* contact = world_.GetContactList(); contact != nullptr;
             contact = contact->GetNext()) {
            if (!contact->IsTouching() || !contact->IsEnabled()) {
                continue;
            }
            const b2Manifold& manifold = *contact->GetManifold();
            for (const b2ManifoldPoint& point : std::span(manifold.points, manifold.pointCount)) {
                if (point.normalImpulse > 0) {
                    found.push_back({name_of(*contact, point),
                                     fixed(point.normalImpulse, any_velocity.max),
                                     fixed(point.tangentImpulse, any_velocity.max)});
                    mark_touched(*contact);
                }
            }
        }
        std::ranges::stable_sort(found, {}, &Impulse::contact);
        return found;
    }

    void mark_touched(b2Contact& contact) const {
        for (b2Fixture* fixture : {contact.GetFixtureA(), contact.GetFixtureB()}) {
            if (RigidBody* body = tag_of(fixture).body) {
                body->touched = true;
            }
        }
    }

    b2World world_{{0, 0}};
    b2Body* ground_ = nullptr;
    std::vector<Tag> tags_;
    std::span<const Impulse> carried_;
};

} // namespace

void step_rigid_bodies(const Outline& outline, std::span<RigidBody> bodies,
                       std::vector<Impulse>& impulses) {
    impulses = Simulation{outline, bodies, impulses}.step();
}

} // namespace afterglow
