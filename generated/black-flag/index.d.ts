// Generated from the rules by sealawyer compile. Do not edit.

/**
 * Under the black flag
 */
export interface Signatures {
  rules: {
    /**
     * Begin a battle
     */
    "begin-battle": {
      inputs: {
        /**
         * Enemy
         */
        enemy?: string;
        /**
         * Their captain's Profession (sailor)
         */
        sailor?: number;
        /**
         * Their pilot's Profession (sailor)
         */
        pilot?: number;
        /**
         * Their Infamy
         */
        infamy?: number;
        /**
         * Their hands
         */
        hands?: number;
        /**
         * Their minimum crew
         */
        minimum?: number;
        /**
         * Their crew has
         */
        upgrades?: ("Masterwork Arms" | "Vicious Fighters" | "Got Your Back" | "Well Paid")[];
        /**
         * Their AC
         */
        ac?: number;
        /**
         * Their CMD
         */
        cmd?: number;
        /**
         * Their hardness
         */
        hardness?: number;
        /**
         * Their Hull Locations
         */
        hull?: number;
        /**
         * Their speed
         */
        speed?: number;
      };
      outputs: {
        /**
         * Their Morale
         */
        morale: number;
      };
    };
    /**
     * A hit on the enemy
     */
    "enemy-hit": {
      inputs: {
        /**
         * Damage of the hit
         */
        damage?: number;
        /**
         * Part of her ship
         */
        part?: "Bow" | "Midships" | "Stern" | "Rigging" | "Waterline";
        /**
         * Its number
         */
        number?: number;
        /**
         * Locations that each take this much
         */
        locations?: number;
        /**
         * Her hands who go down
         */
        hands?: number;
        /**
         * It is where you rammed her
         */
        rammed?: boolean;
        /**
         * Their hardness
         */
        hardness?: number;
      };
      outputs: {
        /**
         * Damage past hardness
         */
        dealt: number;
        /**
         * Where it falls
         */
        hits: {
          part: "Bow" | "Midships" | "Stern" | "Rigging" | "Waterline";
          number: number;
          damage: number;
        }[];
      };
    };
    /**
     * End the battle
     */
    "end-battle": {
      inputs: {
        /**
         * Outcome
         */
        outcome?: "Victory" | "Defeat" | "Neither";
        /**
         * It drew in the whole ship
         */
        whole_ship?: boolean;
        /**
         * Battles since the last level
         */
        counted?: number;
        /**
         * Hands still bleeding
         */
        bleeding?: number;
        /**
         * Given up for dead
         */
        fallen?: number;
      };
      outputs: {
        /**
         * Change to Loyalty, for a month
         */
        loyalty_change: number;
        /**
         * The crew gains a level
         */
        new_level: boolean;
      };
    };
    /**
     * Boarding action
     */
    boarding: {
      inputs: {
        /**
         * Attacking captain's Profession (sailor)
         */
        attacker_sailor?: number;
        /**
         * Defending captain's Profession (sailor)
         */
        defender_sailor?: number;
        /**
         * Attackers' Morale
         */
        attacker_morale?: number;
        /**
         * Defenders' Morale
         */
        defender_morale?: number;
        /**
         * Count hands, upgrades and songs
         */
        details?: boolean;
        /**
         * Attacking hands
         */
        attacker_crew?: number;
        /**
         * Attacking ship's minimum crew
         */
        attacker_minimum?: number;
        /**
         * The attackers have
         */
        attacker_edges?: ("Masterwork Arms" | "Bloodthirsty Ballad" | "Vicious Fighters" | "Got Your Back")[];
        /**
         * Defending hands
         */
        defender_crew?: number;
        /**
         * Defending ship's minimum crew
         */
        defender_minimum?: number;
        /**
         * The defenders have
         */
        defender_edges?: ("Masterwork Arms" | "Bloodthirsty Ballad" | "Vicious Fighters" | "Got Your Back")[];
      };
      outputs: {
        /**
         * Attackers' Attack
         */
        attack: number;
        /**
         * Defenders' Defense
         */
        defense: number;
        /**
         * Morale damage that the attackers deal
         */
        attacker_blow: number;
        /**
         * Morale damage that the defenders deal
         */
        defender_blow: number;
        /**
         * Rounds fought
         */
        length: number;
        /**
         * Morale damage to the attackers
         */
        attacker_damage: number;
        /**
         * Morale damage to the defenders
         */
        defender_damage: number;
        /**
         * Winner
         */
        winner: "Attacker" | "Defender";
        /**
         * The winner's Morale afterwards
         */
        winner_morale: number;
        /**
         * Attackers dead
         */
        attacker_dead: number;
        /**
         * Attackers wounded
         */
        attacker_wounded: number;
        /**
         * Attackers dead and wounded
         */
        attacker_losses: number;
        /**
         * Defenders dead
         */
        defender_dead: number;
        /**
         * Defenders wounded
         */
        defender_wounded: number;
        /**
         * Defenders dead and wounded
         */
        defender_losses: number;
      };
    };
    /**
     * Dead and wounded
     */
    "boarding-losses": {
      inputs: {
        /**
         * Morale damage taken
         */
        damage?: number;
        /**
         * Hands who fought
         */
        crew?: number;
        /**
         * The crew has Got Your Back
         */
        got_your_back?: boolean;
      };
      outputs: {
        /**
         * Dead
         */
        dead: number;
        /**
         * Spared a wound
         */
        spared: number;
        /**
         * Wounded
         */
        wounded: number;
        /**
         * Dead and wounded
         */
        losses: number;
      };
    };
    /**
     * Repel boarders
     */
    "repel-boarders": {
      inputs: Record<string, never>;
      outputs: {
        /**
         * Morale bonus on your hands' attack and damage rolls
         */
        bonus: number;
      };
    };
    /**
     * Fire the cannon
     */
    "fire-cannon": {
      inputs: {
        /**
         * The name of a "officer" in the campaign
         */
        officer?: string;
        /**
         * Cannon fired
         */
        guns?: number;
        /**
         * No mate is in charge
         */
        no_mate?: boolean;
        /**
         * Mate's base attack bonus + Dex + feats
         */
        mate_attack?: number;
        /**
         * Squad's ranks in Profession (sailor)
         */
        ranks?: number;
        /**
         * Range and other modifiers
         */
        other?: number;
        /**
         * Target's AC
         */
        ac?: number;
      };
      outputs: {
        /**
         * Attack bonus
         */
        attack: number;
        /**
         * Hits
         */
        hits: number;
      };
    };
    /**
     * Mates for a battery
     */
    "mates-for-guns": {
      inputs: {
        /**
         * Hands that one cannon needs
         */
        gun_crew?: number;
        /**
         * Cannon on each deck
         */
        guns?: number;
        /**
         * Gun decks
         */
        decks?: number;
      };
      outputs: {
        /**
         * Cannon that one mate can command
         */
        guns_each: number;
        /**
         * Mates needed
         */
        mates: number;
      };
    };
    /**
     * Reload
     */
    reload: {
      inputs: {
        /**
         * The name of a "officer" in the campaign
         */
        officer?: string;
        /**
         * Rounds with a full gun crew
         */
        listed_rounds?: number;
        /**
         * Hands that the cannon needs
         */
        gun_crew?: number;
        /**
         * Hands at the gun
         */
        hands?: number;
      };
      outputs: {
        /**
         * Hands missing
         */
        missing: number;
        /**
         * Rounds to reload
         */
        rounds: number;
      };
    };
    /**
     * Take unawares
     */
    "take-unawares": {
      inputs: {
        /**
         * Your captain's Profession (sailor)
         */
        captain_sailor?: number;
        /**
         * Their captain's Profession (sailor)
         */
        enemy_sailor?: number;
        /**
         * The fight is just starting and they have not noticed you
         */
        unaware?: boolean;
        /**
         * The crew has Landlubbers Need Not Apply
         */
        picked_sailors?: boolean;
      };
      outputs: {
        /**
         * Their modifier, with the defender's bonus
         */
        defence: number;
        /**
         * Ready for a special attack
         */
        success: boolean;
      };
    };
    /**
     * Take command
     */
    "take-command": {
      inputs: {
        /**
         * The name of a "officer" in the campaign
         */
        officer?: string;
        /**
         * Your Profession (sailor)
         */
        officer_sailor?: number;
        /**
         * Your Charisma modifier
         */
        officer_charisma?: number;
        /**
         * The crew's Loyalty modifier
         */
        loyalty_modifier?: number;
        /**
         * Squad's ranks in Profession (sailor)
         */
        ranks?: number;
      };
      outputs: {
        /**
         * DC
         */
        dc: number;
        /**
         * The crew accepts you
         */
        accepted: boolean;
        /**
         * Rounds that the bonus lasts
         */
        rounds: number;
      };
    };
    /**
     * A hit on the crew
     */
    "crew-hit": {
      inputs: {
        /**
         * Type of crew
         */
        crew_type?:
          | "Landsman"
          | "Seaman"
          | "Marine"
          | "Able Seaman"
          | "Veteran"
          | "Corsair/Buccaneer";
        /**
         * How many are in the Location
         */
        hands?: number;
        /**
         * Damage of the hit
         */
        damage?: number;
      };
      outputs: {
        /**
         * Hit points of each
         */
        hp: number;
        /**
         * Hands down
         */
        down: number;
      };
    };
    /**
     * Count battles towards a level
     */
    "crew-levels": {
      inputs: {
        /**
         * Battles since the last level
         */
        counted?: number;
        /**
         * Levels gained so far
         */
        gained?: number;
        /**
         * New battles
         */
        battles?: number;
      };
      outputs: {
        /**
         * Levels gained
         */
        gained_now: number;
        /**
         * Battles since the last level
         */
        counted_now: number;
        /**
         * Battles to the next level
         */
        to_go: number;
      };
    };
    /**
     * Change the roster
     */
    "move-hands": {
      inputs: {
        /**
         * How many
         */
        hands?: number;
        /**
         * They were
         */
        were?: "Fit" | "Bleeding" | "Wounded" | "Sick" | "Fallen";
        /**
         * They are now
         */
        become?: "Fit" | "Bleeding" | "Wounded" | "Sick" | "Fallen" | "Gone";
        /**
         * Only of these types
         */
        types?: (
          | "Landsman"
          | "Seaman"
          | "Marine"
          | "Able Seaman"
          | "Veteran"
          | "Corsair/Buccaneer"
        )[];
        /**
         * Roster
         */
        roster?: {
          /**
           * Type
           */
          type?:
            | "Landsman"
            | "Seaman"
            | "Marine"
            | "Able Seaman"
            | "Veteran"
            | "Corsair/Buccaneer";
          /**
           * Fit
           */
          fit?: number;
          /**
           * Bleeding
           */
          bleeding?: number;
          /**
           * Wounded
           */
          wounded?: number;
          /**
           * Sick
           */
          sick?: number;
          /**
           * Fallen
           */
          fallen?: number;
        }[];
      };
      outputs: {
        /**
         * The roster, weakest first
         */
        rows: {
          type:
            | "Landsman"
            | "Seaman"
            | "Marine"
            | "Able Seaman"
            | "Veteran"
            | "Corsair/Buccaneer";
          fit: number;
          bleeding: number;
          wounded: number;
          sick: number;
          fallen: number;
        }[];
        /**
         * Hands who could be moved from each row
         */
        stock: number[];
        /**
         * Hands moved from each row
         */
        shares: number[];
        /**
         * Hands moved
         */
        moved: number;
        /**
         * The roster now
         */
        roster_now: {
          type:
            | "Landsman"
            | "Seaman"
            | "Marine"
            | "Able Seaman"
            | "Veteran"
            | "Corsair/Buccaneer";
          fit: number;
          bleeding: number;
          wounded: number;
          sick: number;
          fallen: number;
        }[];
      };
    };
    /**
     * Let days pass
     */
    "pass-days": {
      inputs: {
        /**
         * Days that pass
         */
        days?: number;
        /**
         * They are spent in port
         */
        in_port?: boolean;
        /**
         * Upkeep a day
         */
        daily_cost?: number | (`${number} gp` | `${number} sp` | `${number} cp`);
        /**
         * Today is day
         */
        day?: number;
        /**
         * This week began on day
         */
        week_began?: number;
        /**
         * Days since landfall
         */
        days_out?: number;
        /**
         * Loyalty before time at sea and battles
         */
        settled?: number | (`${number}/${number}`);
        /**
         * Recent battles
         */
        battles?: {
          /**
           * Day
           */
          fought?: number;
          /**
           * Outcome
           */
          outcome?: "Victory" | "Defeat";
        }[];
        /**
         * Magic on the crew
         */
        enchantment?: "None" | "Charmed" | "Dominated";
        /**
         * Hands aboard
         */
        hands?: number;
        /**
         * The ship has no surgeon
         */
        no_surgeon?: boolean;
        /**
         * Hands who are not sick
         */
        healthy?: number;
      };
      outputs: {
        /**
         * Days passed
         */
        passed: number | (`${number}/${number}`);
        /**
         * Upkeep
         */
        cost: number | (`${number}/${number}`);
        /**
         * Fall sick
         */
        taken_ill: number | (`${number}/${number}`);
        /**
         * Mutiny
         */
        mutiny: boolean;
        /**
         * Mutineers
         */
        mutineers: number;
      };
    };
    /**
     * Extinguish a fire
     */
    "extinguish-fire": {
      inputs: {
        /**
         * The name of a "officer" in the campaign
         */
        officer?: string;
        /**
         * Mate's Reflex save
         */
        reflex?: number;
        /**
         * The mate is a firemaster
         */
        firemaster?: boolean;
        /**
         * Squad's ranks in Profession (sailor)
         */
        ranks?: number;
      };
      outputs: {
        /**
         * The d20
         */
        natural: number;
        /**
         * Total, less the DC
         */
        margin: number;
        /**
         * The save succeeds
         */
        success: boolean;
        /**
         * Rounds saved by a high roll
         */
        rounds_saved: number;
        /**
         * Rounds to put it out (0 is no progress)
         */
        rounds: number;
        /**
         * The squad is burned
         */
        burned: boolean;
        /**
         * Fire damage to the squad
         */
        damage: number;
      };
    };
    /**
     * Fight a fire until it is out
     */
    "fight-a-fire": {
      inputs: {
        /**
         * The name of a "officer" in the campaign
         */
        officer?: string;
        /**
         * Mate's Reflex save
         */
        reflex?: number;
        /**
         * The mate is a firemaster
         */
        firemaster?: boolean;
        /**
         * Squad's ranks in Profession (sailor)
         */
        ranks?: number;
      };
      outputs: {
        /**
         * Rounds that it burns
         */
        burning: number;
        /**
         * Saves rolled
         */
        attempts: number;
      };
    };
    /**
     * Grapple a ship
     */
    "grapple-ship": {
      inputs: {
        /**
         * The name of a "officer" in the campaign
         */
        officer?: string;
        /**
         * Mate's CMB
         */
        mate_cmb?: number;
        /**
         * The enemy ship's CMD
         */
        cmd?: number;
        /**
         * Feet between the ships
         */
        distance?: number;
        /**
         * Squad's ranks in Profession (sailor)
         */
        ranks?: number;
      };
      outputs: {
        /**
         * The ropes reach
         */
        in_range: boolean;
        /**
         * Grappled
         */
        grappled: boolean;
      };
    };
    /**
     * Crossing the boards
     */
    "crossing-the-boards": {
      inputs: {
        /**
         * Navigator's base attack bonus
         */
        navigator_bab?: number;
        /**
         * Your ship's Strength modifier
         */
        ship_strength?: number;
        /**
         * Grappling hooks thrown
         */
        hooks?: number;
        /**
         * Your Hull Locations
         */
        our_hull?: number;
        /**
         * Their Hull Locations
         */
        their_hull?: number;
        /**
         * Their CMD, before size
         */
        cmd?: number;
      };
      outputs: {
        /**
         * Bonus for hooks
         */
        hook_bonus: number;
        /**
         * The larger ship's bonus
         */
        size_bonus: number;
        /**
         * Your CMB
         */
        our_cmb: number;
        /**
         * Their CMD
         */
        their_cmd: number;
        /**
         * The ships lock together
         */
        locked: boolean;
      };
    };
    /**
     * Drift of locked ships
     */
    drift: {
      inputs: {
        /**
         * Your speed
         */
        our_speed?: number;
        /**
         * Their speed
         */
        their_speed?: number;
      };
      outputs: {
        /**
         * Speed of the drift
         */
        speed: number;
      };
    };
    /**
     * Lead a boarding party
     */
    "lead-boarding-party": {
      inputs: {
        /**
         * The name of a "officer" in the campaign
         */
        officer?: string;
        /**
         * Your bonus in the skill
         */
        bonus?: number;
        /**
         * DC, set by the GM
         */
        dc?: number;
        /**
         * Your character level
         */
        officer_level?: number;
        /**
         * Squad's ranks in Profession (sailor)
         */
        ranks?: number;
      };
      outputs: {
        /**
         * Success
         */
        success: boolean;
        /**
         * Rounds that it lasts
         */
        rounds: number;
      };
    };
    /**
     * Prevent a rout
     */
    "prevent-rout": {
      inputs: {
        /**
         * The crew's Loyalty modifier
         */
        loyalty_modifier?: number;
        /**
         * Hands when the battle began
         */
        crew?: number;
        /**
         * Dead and wounded
         */
        losses?: number;
        /**
         * Nobody is in command
         */
        no_captain?: boolean;
        /**
         * Highest DC already met in this battle
         */
        met?: number;
      };
      outputs: {
        /**
         * Share lost
         */
        share: number | (`${number}/${number}`);
        /**
         * DC (0 is no check)
         */
        dc: number;
        /**
         * The crew fights on
         */
        fights_on: boolean;
      };
    };
    /**
     * Inspire courage
     */
    "inspire-courage": {
      inputs: {
        /**
         * The crew's Loyalty modifier
         */
        loyalty_modifier?: number;
      };
      outputs: {
        /**
         * Loyalty total
         */
        total: number;
        /**
         * Inspire courage bonus
         */
        bonus: number;
      };
    };
    /**
     * Shake off fear or charm
     */
    "shake-off": {
      inputs: {
        /**
         * The crew's Loyalty modifier
         */
        loyalty_modifier?: number;
        /**
         * The effect's save DC
         */
        effect_dc?: number;
      };
      outputs: {
        /**
         * DC
         */
        dc: number;
        /**
         * Total, less the DC
         */
        margin: number;
        /**
         * Outcome
         */
        outcome: "No help" | "New save" | "Effect ends";
      };
    };
    /**
     * Face a monster
     */
    "face-monster": {
      inputs: {
        /**
         * The crew's Loyalty modifier
         */
        loyalty_modifier?: number;
        /**
         * The monster's CR
         */
        cr?: number;
        /**
         * Highest level among the officers
         */
        best_level?: number;
      };
      outputs: {
        /**
         * A check is needed
         */
        daunting: boolean;
        /**
         * The crew will fight
         */
        fights: boolean;
      };
    };
    /**
     * Loyalty and this week's mutiny
     */
    loyalty: {
      inputs: {
        /**
         * The captain is dead or captured, with no successor
         */
        leaderless?: boolean;
        /**
         * Captain's Cha or Wis modifier
         */
        captain?: number;
        /**
         * The chaplain
         */
        chaplain_post?: "Shares their faith" | "Of another faith" | "Vacant";
        /**
         * Chaplain's Cha or Wis modifier
         */
        chaplain?: number;
        /**
         * Navigator's Int or Wis modifier
         */
        navigator?: number;
        /**
         * Surgeon's Int or Wis modifier
         */
        surgeon?: number;
        /**
         * Share of the crew who are followers
         */
        followers?: `${number}%`;
        /**
         * Pay
         */
        pay?: "None" | "Half" | "Normal" | "Double" | "Quadruple";
        /**
         * Rations
         */
        rations?: "None" | "Half" | "Normal" | "Double";
        /**
         * Full months since landfall
         */
        months_at_sea?: number;
        /**
         * Victories in the last month
         */
        victories?: number;
        /**
         * Defeats in the last month
         */
        defeats?: number;
        /**
         * Hands aboard
         */
        crew?: number;
        /**
         * Magic on the crew
         */
        enchantment?: "None" | "Charmed" | "Dominated";
      };
      outputs: {
        /**
         * From the captain
         */
        from_captain: number;
        /**
         * From the chaplain
         */
        from_chaplain: number;
        /**
         * From followers, pay and rations
         */
        from_treatment: number;
        /**
         * From time at sea and battles
         */
        from_voyage: number;
        /**
         * Loyalty modifier
         */
        modifier: number;
        /**
         * Mutiny this week
         */
        mutiny: boolean;
        /**
         * Mutineers
         */
        mutineers: number;
      };
    };
    /**
     * Time at sea
     */
    "time-at-sea": {
      inputs: {
        /**
         * Days since landfall so far
         */
        days_out?: number;
        /**
         * Days that pass
         */
        days?: number;
        /**
         * The ship then makes landfall
         */
        landfall?: boolean;
      };
      outputs: {
        /**
         * Days since landfall
         */
        days_out_now: number;
        /**
         * Full months
         */
        months: number;
        /**
         * Change to Loyalty
         */
        penalty: number;
      };
    };
    /**
     * Load, aim, fire
     */
    "siege-attack": {
      inputs: {
        /**
         * Your Profession (siege engineer)
         */
        siege_engineer?: number;
        /**
         * Engines that shoot
         */
        engines?: number;
        /**
         * Range increment
         */
        increment?: number;
        /**
         * What applies
         */
        conditions?: ("Untrained crew" | "Our pilot evades" | "Their pilot makes way" | "Other orders")[];
        /**
         * Target's AC
         */
        ac?: number;
      };
      outputs: {
        /**
         * Attack bonus before coaching
         */
        attack: number;
        /**
         * The coaching helps
         */
        coached: boolean;
        /**
         * Hits
         */
        hits: number;
        /**
         * At least one hit
         */
        hit: boolean;
      };
    };
    /**
     * Siege damage to a ship
     */
    "siege-damage": {
      inputs: {
        /**
         * Your Profession (siege engineer)
         */
        siege_engineer?: number;
        /**
         * Damage rolled, for all the engines that hit
         */
        damage?: number;
        /**
         * You spent an extra round aiming
         */
        aimed?: boolean;
        /**
         * You aim at a part that you have damaged
         */
        damaged_before?: boolean;
      };
      outputs: {
        /**
         * Steady, steady succeeds
         */
        steady: boolean;
        /**
         * Make her bleed succeeds
         */
        bleed: boolean;
        /**
         * Multiplier
         */
        multiplier: number;
        /**
         * Damage dealt
         */
        dealt: number;
      };
    };
    /**
     * Bonus for skilled hands
     */
    "skilled-crew": {
      inputs: {
        /**
         * The name of a "officer" in the campaign
         */
        officer?: string;
        /**
         * At least half the squad are
         */
        crew_type?:
          | "Landsman"
          | "Seaman"
          | "Marine"
          | "Able Seaman"
          | "Veteran"
          | "Corsair/Buccaneer";
        /**
         * Their ranks in Profession (sailor)
         */
        ranks?: number;
      };
      outputs: {
        /**
         * Bonus on the mate's actions
         */
        bonus: number;
      };
    };
    /**
     * Rowing
     */
    rowing: {
      inputs: {
        /**
         * The name of a "officer" in the campaign
         */
        officer?: string;
        /**
         * Your Profession (sailor)
         */
        officer_sailor?: number;
        /**
         * Squad's ranks in Profession (sailor)
         */
        ranks?: number;
      };
      outputs: {
        /**
         * Maneuverability improves
         */
        success: boolean;
      };
    };
    /**
     * Raise or lower sail
     */
    "handle-sail": {
      inputs: {
        /**
         * The name of a "officer" in the campaign
         */
        officer?: string;
        /**
         * Your Profession (sailor)
         */
        officer_sailor?: number;
        /**
         * Squad's ranks in Profession (sailor)
         */
        ranks?: number;
      };
      outputs: {
        /**
         * Rounds
         */
        rounds: number;
      };
    };
    /**
     * Work without a mate
     */
    "work-without-a-mate": {
      inputs: {
        /**
         * Hands that the job takes under a mate
         */
        hands?: number;
        /**
         * The job is firing a cannon
         */
        firing?: boolean;
      };
      outputs: {
        /**
         * Hands needed
         */
        needed: number;
      };
    };
    /**
     * Starting Morale
     */
    "starting-morale": {
      inputs: {
        /**
         * Infamy
         */
        infamy?: number;
        /**
         * The crew has the Well Paid upgrade
         */
        well_paid?: boolean;
        /**
         * Change from songs, mockery and the GM
         */
        changes?: number;
      };
      outputs: {
        /**
         * Morale from Infamy
         */
        base: number;
        /**
         * Starting Morale
         */
        morale: number;
      };
    };
    /**
     * Attack and Defense
     */
    "attack-and-defense": {
      inputs: {
        /**
         * Captain's Profession (sailor)
         */
        sailor?: number;
        /**
         * Hands aboard
         */
        crew?: number;
        /**
         * The ship's minimum crew
         */
        minimum?: number;
        /**
         * The crew has Masterwork Arms
         */
        masterwork_arms?: boolean;
        /**
         * A bloodthirsty ballad has roused them
         */
        ballad?: boolean;
      };
      outputs: {
        /**
         * Modifier for the size of the crew
         */
        numbers: number;
        /**
         * Attack
         */
        attack: number;
        /**
         * Defense
         */
        defense: number;
      };
    };
    /**
     * Weekly mutiny check
     */
    "mutiny-check": {
      inputs: {
        /**
         * The crew's Loyalty modifier
         */
        loyalty_modifier?: number;
        /**
         * Hands aboard
         */
        crew?: number;
        /**
         * Magic on the crew
         */
        enchantment?: "None" | "Charmed" | "Dominated";
      };
      outputs: {
        /**
         * Modifier against mutiny
         */
        total: number;
        /**
         * Loyal enough to skip the check
         */
        safe: boolean;
        /**
         * Mutiny
         */
        mutiny: boolean;
        /**
         * Share who would rise
         */
        share: `${number}%`;
        /**
         * Mutineers
         */
        mutineers: number;
      };
    };
    /**
     * Leaders who join a mutiny
     */
    "mutiny-leaders": {
      inputs: {
        /**
         * Share of the crew who rise
         */
        share?: `${number}%`;
        /**
         * NPC leaders
         */
        leaders?: number;
      };
      outputs: {
        /**
         * Leaders who join
         */
        joined: number;
      };
    };
    /**
     * Find the course again
     */
    "find-the-course": {
      inputs: {
        /**
         * Survival bonus
         */
        survival?: number;
      };
      outputs: {
        /**
         * No longer lost
         */
        found: boolean;
      };
    };
    /**
     * Gain or spend
     */
    "gain-or-spend": {
      inputs: {
        /**
         * Points of plunder
         */
        plunder?: number;
        /**
         * Gold
         */
        gold?: number | (`${number} gp` | `${number} sp` | `${number} cp`);
      };
      outputs: {
        /**
         * Change
         */
        change: string;
      };
    };
    /**
     * Pay the crew from a sale
     */
    "pay-the-crew": {
      inputs: {
        /**
         * What the buyer pays for one point
         */
        price?: number | (`${number} gp` | `${number} sp` | `${number} cp`);
        /**
         * Pay
         */
        pay?: "None" | "Half" | "Normal" | "Double" | "Quadruple";
        /**
         * Sales at that price
         */
        sales?: number;
      };
      outputs: {
        /**
         * Points of plunder spent
         */
        points: number;
        /**
         * Gold that you keep
         */
        kept: number;
        /**
         * Gold for each point spent
         */
        kept_per_point: number | (`${number}/${number}`);
        /**
         * Change to Loyalty
         */
        loyalty_change: number;
      };
    };
    /**
     * Feed and carry a crew
     */
    "crew-upkeep": {
      inputs: {
        /**
         * Hands aboard
         */
        crew?: number;
        /**
         * Days
         */
        days?: number;
        /**
         * Rations, as a share of normal
         */
        portions?: `${number}%`;
        /**
         * Hands by type, for wages
         */
        payroll?: {
          /**
           * Type
           */
          type?:
            | "Landsman"
            | "Seaman"
            | "Marine"
            | "Able Seaman"
            | "Veteran"
            | "Corsair/Buccaneer";
          /**
           * Hands
           */
          hands?: number;
        }[];
      };
      outputs: {
        /**
         * Cost of food
         */
        food: number;
        /**
         * Pounds of capacity used
         */
        weight: number;
        /**
         * Wages, if you pay by the day
         */
        wages?: number;
      };
    };
    /**
     * Wages
     */
    "crew-wages": {
      inputs: {
        /**
         * Hands by type
         */
        payroll?: {
          /**
           * Type
           */
          type?:
            | "Landsman"
            | "Seaman"
            | "Marine"
            | "Able Seaman"
            | "Veteran"
            | "Corsair/Buccaneer";
          /**
           * Hands
           */
          hands?: number;
        }[];
        /**
         * Type of any further hands
         */
        crew_type?:
          | "Landsman"
          | "Seaman"
          | "Marine"
          | "Able Seaman"
          | "Veteran"
          | "Corsair/Buccaneer";
        /**
         * Hands of that type
         */
        hands?: number;
        /**
         * Days
         */
        days?: number;
      };
      outputs: {
        /**
         * Wages
         */
        wages: number;
      };
    };
    /**
     * Evasive maneuvers
     */
    "evasive-maneuvers": {
      inputs: {
        /**
         * Your pilot's Profession (sailor)
         */
        pilot_sailor?: number;
        /**
         * Their pilot's Profession (sailor)
         */
        enemy_sailor?: number;
        /**
         * The crew has Landlubbers Need Not Apply
         */
        picked_sailors?: boolean;
      };
      outputs: {
        /**
         * Bonus to AC and saves
         */
        bonus: number;
        /**
         * Penalty on your siege attacks
         */
        gunnery: number;
      };
    };
    /**
     * Make way
     */
    "make-way": {
      inputs: {
        /**
         * Your pilot's Profession (sailor)
         */
        pilot_sailor?: number;
        /**
         * Their pilot's Profession (sailor)
         */
        enemy_sailor?: number;
        /**
         * Hamper their
         */
        hampered?: "Pilot's sailing checks" | "AC and saves" | "Siege attacks";
        /**
         * The crew has Landlubbers Need Not Apply
         */
        picked_sailors?: boolean;
      };
      outputs: {
        /**
         * Success
         */
        success: boolean;
        /**
         * Their penalty
         */
        penalty: number;
      };
    };
    /**
     * Ship initiative
     */
    "ship-initiative": {
      inputs: {
        /**
         * Captain's Cha, Wis or Profession (sailor)
         */
        captain_initiative?: number;
        /**
         * Navigator's Int or Wis modifier
         */
        navigator?: number;
        /**
         * Surgeon's Int or Wis modifier
         */
        surgeon?: number;
        /**
         * Mates
         */
        mates?: {
          /**
           * Name
           */
          name?: string;
          /**
           * Int, Wis or Cha
           */
          initiative?: number;
        }[];
        /**
         * Mates who are not listed, added up
         */
        mates_initiative?: number;
      };
      outputs: {
        /**
         * Initiative modifier
         */
        modifier: number;
        /**
         * Ship initiative
         */
        initiative: number;
      };
    };
    /**
     * Divide the crew into squads
     */
    squads: {
      inputs: {
        /**
         * Hands aboard
         */
        crew?: number;
        /**
         * Player characters
         */
        characters?: number;
      };
      outputs: {
        /**
         * Officers needed to lead everyone
         */
        leaders: number;
        /**
         * Hands for each character, in a small crew
         */
        each?: number;
        /**
         * Hands left over
         */
        spare?: number;
      };
    };
    /**
     * Move and act
     */
    "move-and-act": {
      inputs: {
        /**
         * The name of a "officer" in the campaign
         */
        officer?: string;
        /**
         * Your Profession (sailor)
         */
        officer_sailor?: number;
        /**
         * Your running distance in feet
         */
        run_distance?: number;
        /**
         * Squad's ranks in Profession (sailor)
         */
        ranks?: number;
      };
      outputs: {
        /**
         * Locations you can cross
         */
        locations: number;
        /**
         * You arrive in time to act
         */
        acts: boolean;
      };
    };
    /**
     * Ram
     */
    ram: {
      inputs: {
        /**
         * Your ship's Strength modifier
         */
        ship_strength?: number;
        /**
         * Hardness of the Location struck
         */
        hardness?: number;
        /**
         * Your ship carries a ram
         */
        has_ram?: boolean;
      };
      outputs: {
        /**
         * Damage rolled
         */
        damage: number;
        /**
         * To the Location struck, and again below the waterline
         */
        struck: number;
        /**
         * To each neighbour, before hardness
         */
        neighbours: number;
        /**
         * To each of your bow Locations, before hardness
         */
        recoil: number;
      };
    };
    /**
     * Run-up to a ram
     */
    "ram-run-up": {
      inputs: {
        /**
         * Squares sailed straight at the enemy last round
         */
        last_round?: number;
        /**
         * Squares on the same line this round
         */
        this_round?: number;
      };
      outputs: {
        /**
         * Squares that count
         */
        run: number;
        /**
         * You can ram
         */
        ready: boolean;
      };
    };
    /**
     * Recruit a crew
     */
    recruit: {
      inputs: {
        /**
         * Hands sought
         */
        sought?: number;
        /**
         * Method
         */
        method?: "Volunteers" | "Trickery" | "Press gang" | "Townsfolk";
        /**
         * Captain's Profession (sailor)
         */
        sailor?: number;
        /**
         * Captain's Diplomacy
         */
        diplomacy?: number;
        /**
         * Captain's Bluff
         */
        bluff?: number;
        /**
         * Captain's Intimidate
         */
        intimidate?: number;
        /**
         * The skill bonus that is used
         */
        bonus?: number;
        /**
         * The captain has the Leadership feat
         */
        leadership?: boolean;
        /**
         * Bonus for renown, set by the GM
         */
        renown?: number;
        /**
         * The crew has Landlubbers Need Not Apply
         */
        picked_sailors?: boolean;
        /**
         * Berths or townspeople may run short
         */
        limits?: boolean;
        /**
         * Empty berths
         */
        berths?: number;
        /**
         * The town's population
         */
        population?: number;
      };
      outputs: {
        /**
         * Check total
         */
        total: number;
        /**
         * Share found
         */
        share: `${number}%`;
        /**
         * Hands found
         */
        willing: number;
        /**
         * Recruits
         */
        recruits: number;
        /**
         * Low-grade recruits among them
         */
        low_grade: number;
        /**
         * The low-grade are no better than
         */
        grade: "Seaman" | "Landsman";
      };
    };
    /**
     * Sign them on
     */
    "sign-on": {
      inputs: {
        /**
         * Recruits
         */
        recruits?: {
          /**
           * Type
           */
          type?:
            | "Landsman"
            | "Seaman"
            | "Marine"
            | "Able Seaman"
            | "Veteran"
            | "Corsair/Buccaneer";
          /**
           * Hands
           */
          hands?: number;
        }[];
        /**
         * It took a day's recruiting
         */
        searched?: boolean;
      };
      outputs: {
        /**
         * Hands signed on
         */
        signed: number;
      };
    };
    /**
     * A hit on the ship
     */
    "ship-hit": {
      inputs: {
        /**
         * Damage of the hit
         */
        damage?: number;
        /**
         * Part of the ship
         */
        part?: "Bow" | "Midships" | "Stern" | "Rigging" | "Waterline";
        /**
         * Its number
         */
        number?: number;
        /**
         * Hardness
         */
        hardness?: number;
        /**
         * Locations
         */
        locations?: {
          /**
           * Part
           */
          part?: "Bow" | "Midships" | "Stern" | "Rigging" | "Waterline";
          /**
           * No.
           */
          number?: number;
          /**
           * Max
           */
          maximum?: number;
          /**
           * HP
           */
          hp?: number;
          /**
           * Patched
           */
          patched?: number;
        }[];
      };
      outputs: {
        /**
         * Damage past hardness
         */
        dealt: number;
        /**
         * Hit points left
         */
        left?: number;
      };
    };
    /**
     * Emergency repairs
     */
    repairs: {
      inputs: {
        /**
         * The name of a "officer" in the campaign
         */
        officer?: string;
        /**
         * Knowledge (engineering) or Craft bonus
         */
        bonus?: number;
        /**
         * Squad's ranks in Profession (sailor)
         */
        ranks?: number;
        /**
         * Locations
         */
        locations?: {
          /**
           * Part
           */
          part?: "Bow" | "Midships" | "Stern" | "Rigging" | "Waterline";
          /**
           * No.
           */
          number?: number;
          /**
           * Max
           */
          maximum?: number;
          /**
           * HP
           */
          hp?: number;
          /**
           * Patched
           */
          patched?: number;
        }[];
        /**
         * Part of the ship
         */
        part?: "Bow" | "Midships" | "Stern" | "Rigging" | "Waterline";
        /**
         * Its number
         */
        number?: number;
        /**
         * The Location's maximum hit points
         */
        location_hp?: number;
      };
      outputs: {
        /**
         * Total, less the DC
         */
        margin: number;
        /**
         * Dice to roll
         */
        dice: number;
        /**
         * Most that can be restored
         */
        cap: number;
        /**
         * Hit points restored
         */
        restored: number;
      };
    };
    /**
     * Flooding and bailing
     */
    flooding: {
      inputs: {
        /**
         * Pounds of water aboard
         */
        water?: number;
        /**
         * Scuttled, or at 0 hit points below the waterline
         */
        holed?: boolean;
        /**
         * Bucket brigades
         */
        brigades?: number;
        /**
         * Rounds that pass
         */
        rounds?: number;
      };
      outputs: {
        /**
         * Pounds gained each round
         */
        gain: number;
        /**
         * Pounds of water aboard now
         */
        water_now: number;
      };
    };
    /**
     * Proper repairs
     */
    refit: {
      inputs: {
        /**
         * Work
         */
        work?: "Make the patches last" | "Mend everything";
        /**
         * Price, set by the GM
         */
        price?: number | (`${number} gp` | `${number} sp` | `${number} cp`);
        /**
         * Locations
         */
        locations?: {
          /**
           * Part
           */
          part?: "Bow" | "Midships" | "Stern" | "Rigging" | "Waterline";
          /**
           * No.
           */
          number?: number;
          /**
           * Max
           */
          maximum?: number;
          /**
           * HP
           */
          hp?: number;
          /**
           * Patched
           */
          patched?: number;
        }[];
      };
      outputs: {
        /**
         * Hit points made good
         */
        mended: number;
      };
    };
    /**
     * Attack or saving throw
     */
    "attack-or-save": {
      inputs: {
        /**
         * Total modifier
         */
        bonus?: number;
        /**
         * AC, CMD or DC
         */
        target?: number;
      };
      outputs: {
        /**
         * The d20
         */
        natural: number;
        /**
         * Success
         */
        success: boolean;
      };
    };
    /**
     * Opposed check
     */
    "opposed-check": {
      inputs: {
        /**
         * Your total modifier
         */
        ours?: number;
        /**
         * Their total modifier
         */
        theirs?: number;
      };
      outputs: {
        /**
         * Your total, less theirs
         */
        margin: number;
        /**
         * You win
         */
        won: boolean;
      };
    };
    /**
     * Which morale bonus counts
     */
    "best-morale-bonus": {
      inputs: {
        /**
         * In effect
         */
        sources?: (
          | "Away team"
          | "Boarding leader"
          | "Repelling boarders"
          | "New captain"
          | "Shaking off fear"
        )[];
      };
      outputs: {
        /**
         * Bonus on attack and damage
         */
        attack: number;
        /**
         * Bonus on saves
         */
        saves: number;
      };
    };
    /**
     * Boost Morale
     */
    "boost-morale": {
      inputs: {
        /**
         * Diplomacy, Perform or Intimidate bonus
         */
        bonus?: number;
        /**
         * Your crew's Morale
         */
        morale?: number;
        /**
         * You use Intimidate
         */
        bullying?: boolean;
      };
      outputs: {
        /**
         * DC
         */
        dc: number;
        /**
         * Success
         */
        success: boolean;
        /**
         * Morale for this encounter
         */
        morale_now: number;
        /**
         * Morale afterwards
         */
        morale_after: number;
      };
    };
    /**
     * Mock enemies
     */
    "mock-enemies": {
      inputs: {
        /**
         * Intimidate, Perform or Diplomacy bonus
         */
        bonus?: number;
        /**
         * Their Morale
         */
        enemy_morale?: number;
      };
      outputs: {
        /**
         * DC
         */
        dc: number;
        /**
         * Success
         */
        success: boolean;
        /**
         * Their Morale now
         */
        morale_now: number;
      };
    };
    /**
     * Bloodthirsty ballad
     */
    "bloodthirsty-ballad": {
      inputs: {
        /**
         * Perform bonus
         */
        shantyman_perform?: number;
        /**
         * The enemy's Morale
         */
        enemy_morale?: number;
      };
      outputs: {
        /**
         * DC
         */
        dc: number;
        /**
         * Success
         */
        success: boolean;
      };
    };
    /**
     * An officer's check, with help
     */
    "helped-check": {
      inputs: {
        /**
         * The name of a "officer" in the campaign
         */
        officer?: string;
        /**
         * Your own skill bonus
         */
        bonus?: number;
        /**
         * DC
         */
        dc?: number;
        /**
         * Another officer sings a chanty
         */
        chanty?: boolean;
        /**
         * The crew has Landlubbers Need Not Apply
         */
        picked_sailors?: boolean;
        /**
         * Your squad's ranks in Profession (sailor)
         */
        ranks?: number;
      };
      outputs: {
        /**
         * Total modifier
         */
        modifier: number;
        /**
         * Success
         */
        success: boolean;
      };
    };
    /**
     * Broadside
     */
    broadside: {
      inputs: {
        /**
         * Cannon fired
         */
        guns?: number;
        /**
         * Type of crew hit
         */
        crew_type?:
          | "Landsman"
          | "Seaman"
          | "Marine"
          | "Able Seaman"
          | "Veteran"
          | "Corsair/Buccaneer";
      };
      outputs: {
        /**
         * Fortitude DC
         */
        dc: number;
        /**
         * They are stunned
         */
        stunned: boolean;
        /**
         * Every type that this roll stuns
         */
        all_stunned: (
          | "Landsman"
          | "Seaman"
          | "Marine"
          | "Able Seaman"
          | "Veteran"
          | "Corsair/Buccaneer"
        )[];
      };
    };
    /**
     * Crossing the T
     */
    "crossing-the-t": {
      inputs: {
        /**
         * Total damage of all hits
         */
        damage?: number;
        /**
         * Maximum hit points of the whole bow or stern
         */
        end_hp?: number;
        /**
         * Locations hit
         */
        locations?: number;
      };
      outputs: {
        /**
         * Damage to each Location
         */
        each: number;
        /**
         * Effect on handling
         */
        effect: "None" | "One step" | "Clumsy" | "Stalled";
      };
    };
    /**
     * Fire as she bears
     */
    "fire-as-she-bears": {
      inputs: {
        /**
         * Total damage of all hits
         */
        damage?: number;
        /**
         * The Location's hardness
         */
        hardness?: number;
      };
      outputs: {
        /**
         * Damage to the Location
         */
        dealt: number;
      };
    };
    /**
     * Stabilize
     */
    stabilize: {
      inputs: {
        /**
         * Surgeon's Heal bonus
         */
        heal?: number;
        /**
         * Hands in the surgeon's squad
         */
        medics?: number;
        /**
         * Hands who are bleeding
         */
        wounded?: number;
      };
      outputs: {
        /**
         * Most that one check can save
         */
        reach: number;
        /**
         * Stabilized
         */
        saved: number;
      };
    };
    /**
     * Who bleeds out
     */
    "bleeding-out": {
      inputs: {
        /**
         * Surgeon's Heal bonus
         */
        heal?: number;
        /**
         * Hands in the surgeon's squad
         */
        medics?: number;
        /**
         * Hands who are bleeding
         */
        wounded?: number;
        /**
         * Nobody treats them
         */
        no_surgeon?: boolean;
      };
      outputs: {
        /**
         * Die untreated
         */
        dead: number;
        /**
         * Stabilized
         */
        saved: number;
      };
    };
    /**
     * Patch up
     */
    "patch-up": {
      inputs: {
        /**
         * Surgeon's Heal bonus
         */
        heal?: number;
        /**
         * Bleeding or wounded
         */
        wounded?: number;
      };
      outputs: {
        /**
         * Total, less the DC
         */
        margin: number;
        /**
         * Back in the fight
         */
        returned: number;
      };
    };
    /**
     * Assess the enemy
     */
    "assess-enemy": {
      inputs: {
        /**
         * Surgeon's Perception bonus
         */
        surgeon_perception?: number;
      };
      outputs: {
        /**
         * Perception total
         */
        total: number;
        /**
         * You learn
         */
        learned: "Nothing" | "The count within one" | "The exact count";
      };
    };
    /**
     * Recovery after battle
     */
    recovery: {
      inputs: {
        /**
         * Given up for dead
         */
        fallen?: number;
        /**
         * The ship has no surgeon
         */
        no_surgeon?: boolean;
        /**
         * Hands in the surgeon's squad
         */
        medics?: number;
        /**
         * Surgeon's Heal bonus
         */
        heal?: number;
      };
      outputs: {
        /**
         * Share who live
         */
        share: `${number}%`;
        /**
         * Pull through
         */
        recovered: number;
      };
    };
    /**
     * A week without a surgeon
     */
    sickness: {
      inputs: {
        /**
         * Healthy hands
         */
        healthy?: number;
        /**
         * Already sick
         */
        sick?: number;
      };
      outputs: {
        /**
         * Fall sick this week
         */
        taken_ill: number;
        /**
         * Still healthy
         */
        healthy_now: number;
        /**
         * Sick in all
         */
        sick_now: number;
      };
    };
    /**
     * Buy upgrades
     */
    "buy-upgrades": {
      inputs: {
        /**
         * Upgrades
         */
        bought?: (
          | "Got Your Back"
          | "Landlubbers Need Not Apply"
          | "Masterwork Arms"
          | "Siege Weapon Training"
          | "Vicious Fighters"
          | "Well Paid"
        )[];
        /**
         * Types of siege weapon to train for
         */
        engine_types?: number;
        /**
         * The crew already has
         */
        owned?: (
          | "Got Your Back"
          | "Landlubbers Need Not Apply"
          | "Masterwork Arms"
          | "Siege Weapon Training"
          | "Vicious Fighters"
          | "Well Paid"
        )[];
      };
      outputs: {
        /**
         * Training for further types
         */
        more_training: number;
        /**
         * New to the crew
         */
        wanted: (
          | "Got Your Back"
          | "Landlubbers Need Not Apply"
          | "Masterwork Arms"
          | "Siege Weapon Training"
          | "Vicious Fighters"
          | "Well Paid"
        )[];
        /**
         * Price
         */
        price: number;
      };
    };
    /**
     * Buy an imposition
     */
    "imposition-cost": {
      inputs: {
        /**
         * Imposition
         */
        imposition?:
          | "Yes Sir or Ma'am"
          | "Walk the plank"
          | "Lashings"
          | "Get Up, You Dogs"
          | "You'll take it"
          | "Honor the Code"
          | "Chum the Waters"
          | "You'll take it and like it"
          | "Our reputation precedes us"
          | "More lashings"
          | "Dead men tell no tales"
          | "Besmara's Notice";
        /**
         * Crew's Infamy
         */
        infamy?: number;
        /**
         * PCs who voted against
         */
        dissenters?: number;
        /**
         * The plank's bonus goes on
         */
        helps?: "attack rolls" | "skill checks";
        /**
         * Cannot be bought again yet
         */
        resting?: (
          | "Yes Sir or Ma'am"
          | "Walk the plank"
          | "Lashings"
          | "Get Up, You Dogs"
          | "You'll take it"
          | "Honor the Code"
          | "Chum the Waters"
          | "You'll take it and like it"
          | "Our reputation precedes us"
          | "More lashings"
          | "Dead men tell no tales"
          | "Besmara's Notice"
        )[];
      };
      outputs: {
        /**
         * The imposition
         */
        listed:
          | "Yes Sir or Ma'am"
          | "Walk the plank"
          | "Lashings"
          | "Get Up, You Dogs"
          | "You'll take it"
          | "Honor the Code"
          | "Chum the Waters"
          | "You'll take it and like it"
          | "Our reputation precedes us"
          | "More lashings"
          | "Dead men tell no tales"
          | "Besmara's Notice";
        /**
         * Your ranks above it
         */
        lead: number;
        /**
         * Your title allows it
         */
        allowed: boolean;
        /**
         * Your title earns the discount
         */
        discounted: boolean;
        /**
         * Price before dissent
         */
        price: number;
        /**
         * Cost in Disrepute
         */
        cost: number;
        /**
         * The calendar matters to it
         */
        lasts: boolean;
        /**
         * You may buy it today
         */
        granted: boolean;
      };
    };
    /**
     * Overrule the captain
     */
    vote: {
      inputs: {
        /**
         * PCs in the crew
         */
        voters?: number;
        /**
         * PCs against
         */
        against?: number;
      };
      outputs: {
        /**
         * The vote carries
         */
        carried: boolean;
        /**
         * Added cost
         */
        surcharge: number;
      };
    };
    /**
     * Make a sacrifice
     */
    sacrifice: {
      inputs: {
        /**
         * Crew's Infamy
         */
        infamy?: number;
        /**
         * Crew's Disrepute
         */
        disrepute?: number;
        /**
         * An earlier victim returns to life instead
         */
        revived?: boolean;
        /**
         * Days until the next sacrifice
         */
        wait?: number;
      };
      outputs: {
        /**
         * Your title allows a sacrifice
         */
        allowed: boolean;
        /**
         * The sacrifice is made
         */
        made: boolean;
        /**
         * Change in Disrepute
         */
        change: number;
        /**
         * Disrepute
         */
        new_disrepute: number;
      };
    };
    /**
     * Drive the crew
     */
    "drive-the-crew": {
      inputs: {
        /**
         * Speed
         */
        speed?: number;
        /**
         * Lashings bought today
         */
        bought?: ("Lashings" | "More lashings")[];
        /**
         * Usual minutes for a job
         */
        minutes?: number;
        /**
         * Yes Sir or Ma'am is bought
         */
        yes_sir?: boolean;
      };
      outputs: {
        /**
         * Ship's speed
         */
        new_speed: number;
        /**
         * Minutes of work done in the first hour
         */
        hour_of_work: number | (`${number}/${number}`);
        /**
         * Minutes for the job
         */
        job: number | (`${number}/${number}`);
      };
    };
    /**
     * Roll with an imposition's bonus
     */
    "imposition-bonus": {
      inputs: {
        /**
         * Usual bonus
         */
        bonus?: number;
        /**
         * The roll is one of your
         */
        kind?: "attack rolls" | "skill checks";
        /**
         * Walk the plank is in force
         */
        plank?: boolean;
        /**
         * The plank's bonus goes on
         */
        helps?: "attack rolls" | "skill checks";
        /**
         * Honor the Code is in force
         */
        code?: boolean;
        /**
         * A Charisma skill, used on a pirate
         */
        parley?: boolean;
      };
      outputs: {
        /**
         * Modifier
         */
        modifier: number;
        /**
         * Your roll
         */
        total: number;
      };
    };
    /**
     * Get Up, You Dogs
     */
    "get-up-you-dogs": {
      inputs: Record<string, never>;
      outputs: {
        /**
         * Temporary hit points
         */
        hit_points: number;
      };
    };
    /**
     * Force a sale
     */
    "forced-sale": {
      inputs: {
        /**
         * The name of a "port" in the campaign
         */
        port?: string;
        /**
         * Imposition
         */
        imposition?: "You'll take it" | "You'll take it and like it";
        /**
         * Plunder sold
         */
        points?: number;
        /**
         * Favored port
         */
        favor?: "none" | "first" | "second" | "third";
        /**
         * Favored ports that you hold
         */
        ports_held?: number;
        /**
         * The crew's pay
         */
        pay?: "None" | "Half" | "Normal" | "Double" | "Quadruple";
      };
      outputs: {
        /**
         * Terms of the sale
         */
        terms: "You'll take it" | "You'll take it and like it";
        /**
         * Gold
         */
        gold: number;
        /**
         * This port
         */
        port: "Becomes second" | "Is replaced" | "Becomes third" | "Is unchanged";
        /**
         * Its favor now
         */
        new_favor: "none" | "first" | "second" | "third";
        /**
         * Gold that you keep
         */
        kept: number | (`${number}/${number}`);
        /**
         * Points of plunder spent
         */
        spent: number | (`${number}/${number}`);
      };
    };
    /**
     * Chum the Waters
     */
    "chum-the-waters": {
      inputs: {
        /**
         * Crew's Infamy
         */
        infamy?: number;
      };
      outputs: {
        /**
         * Your title's rank
         */
        rank: number;
        /**
         * Sharks
         */
        sharks: number;
      };
    };
    /**
     * Save against your reputation
     */
    "reputation-precedes": {
      inputs: {
        /**
         * NPC's Will save
         */
        will?: number;
      };
      outputs: {
        /**
         * The save's d20
         */
        die: number;
        /**
         * The NPC is shaken
         */
        shaken: boolean;
      };
    };
    /**
     * Boast in port
     */
    "infamy-check": {
      inputs: {
        /**
         * The name of a "character" in the campaign
         */
        character?: string;
        /**
         * The name of a "port" in the campaign
         */
        port?: string;
        /**
         * Party level
         */
        level?: number;
        /**
         * Skill bonus
         */
        bonus?: number;
        /**
         * Plunder given away
         */
        plunder?: number;
        /**
         * Pay to reroll a failure
         */
        reroll?: boolean;
        /**
         * Crew's Infamy
         */
        infamy?: number;
        /**
         * Favored port
         */
        favor?: "none" | "first" | "second" | "third";
        /**
         * Infamy earned here
         */
        earned?: number;
        /**
         * Failures in a row here
         */
        misses?: number;
      };
      outputs: {
        /**
         * DC
         */
        dc: number;
        /**
         * Favored ports for your title
         */
        ports: "Untitled" | "Disgraceful" | "Despicable" | "Notorious" | "Loathsome" | "Vile";
        /**
         * Favored port's bonus
         */
        port_bonus: number;
        /**
         * The port will listen
         */
        heard: boolean;
        /**
         * Modifier
         */
        modifier: number;
        /**
         * Your check
         */
        first_try: number;
        /**
         * You pay to reroll
         */
        rerolled: boolean;
        /**
         * The check that stands
         */
        total: number;
        /**
         * You meet the DC
         */
        success: boolean;
        /**
         * Infamy gained
         */
        gain: number;
        /**
         * Plunder spent
         */
        spent: number;
        /**
         * You earn a new title
         */
        promoted: boolean;
      };
    };
    /**
     * Name a favored port
     */
    "favor-a-port": {
      inputs: {
        /**
         * The name of a "port" in the campaign
         */
        favorite?: string;
        /**
         * It becomes your
         */
        favor?: "none" | "first" | "second" | "third";
        /**
         * Crew's Infamy
         */
        infamy?: number;
      };
      outputs: {
        /**
         * Favored ports allowed
         */
        held: number;
        /**
         * Its place among them
         */
        place: number;
        /**
         * Your title allows it
         */
        allowed: boolean;
        /**
         * Bonus to boast there
         */
        port_bonus: number;
      };
    };
    /**
     * Track Infamy and Disrepute
     */
    reputation: {
      inputs: {
        /**
         * The name of a "character" in the campaign
         */
        character?: string;
        /**
         * Port
         */
        port?: string;
        /**
         * What happens
         */
        event?: "boast" | "story" | "spend" | "sacrifice" | "revival" | "reopen port";
        /**
         * Party level
         */
        level?: number;
        /**
         * Boaster's skill bonus
         */
        bonus?: number;
        /**
         * Plunder given away
         */
        plunder?: number;
        /**
         * Pay to reroll a failure
         */
        reroll?: boolean;
        /**
         * Infamy from the story
         */
        award?: number;
        /**
         * Imposition to spend on
         */
        imposition?:
          | "Yes Sir or Ma'am"
          | "Walk the plank"
          | "Lashings"
          | "Get Up, You Dogs"
          | "You'll take it"
          | "Honor the Code"
          | "Chum the Waters"
          | "You'll take it and like it"
          | "Our reputation precedes us"
          | "More lashings"
          | "Dead men tell no tales"
          | "Besmara's Notice";
        /**
         * PCs who voted against
         */
        dissenters?: number;
        /**
         * The plank's bonus goes on
         */
        helps?: "attack rolls" | "skill checks";
        /**
         * Crew's Infamy
         */
        infamy?: number;
        /**
         * Crew's Disrepute
         */
        disrepute?: number;
        /**
         * Favored port
         */
        favor?: "none" | "first" | "second" | "third";
        /**
         * Infamy earned here
         */
        earned?: number;
        /**
         * Failures in a row here
         */
        misses?: number;
        /**
         * Cannot be bought again yet
         */
        resting?: (
          | "Yes Sir or Ma'am"
          | "Walk the plank"
          | "Lashings"
          | "Get Up, You Dogs"
          | "You'll take it"
          | "Honor the Code"
          | "Chum the Waters"
          | "You'll take it and like it"
          | "Our reputation precedes us"
          | "More lashings"
          | "Dead men tell no tales"
          | "Besmara's Notice"
        )[];
        /**
         * Days until the next sacrifice
         */
        wait?: number;
      };
      outputs: {
        /**
         * The rules allow it
         */
        allowed: boolean;
        /**
         * Infamy gained
         */
        gain: number;
        /**
         * Infamy
         */
        new_infamy: number;
        /**
         * Change in Disrepute
         */
        change: number;
        /**
         * Disrepute
         */
        new_disrepute: number;
        /**
         * Title
         */
        title: "Untitled" | "Disgraceful" | "Despicable" | "Notorious" | "Loathsome" | "Vile";
        /**
         * You earn a new title
         */
        promoted: boolean;
        /**
         * Infamy from this port
         */
        new_earned: number;
        /**
         * Failures in a row here
         */
        new_misses: number;
        /**
         * Favored port
         */
        same_favor: "none" | "first" | "second" | "third";
      };
    };
    /**
     * Sell plunder
     */
    "sell-plunder": {
      inputs: {
        /**
         * The name of a "port" in the campaign
         */
        port?: string;
        /**
         * The name of a "character" in the campaign
         */
        character?: string;
        /**
         * Size of the port
         */
        community?:
          | "Thorp"
          | "Hamlet"
          | "Village"
          | "Small Town"
          | "Large Town"
          | "Small City"
          | "Large City"
          | "Metropolis";
        /**
         * Price asked
         */
        ask?: `${number}%`;
        /**
         * Skill bonus
         */
        bonus?: number;
        /**
         * Port's modifier
         */
        port_modifier?: number;
        /**
         * Crew's Infamy
         */
        infamy?: number;
        /**
         * The crew's pay
         */
        pay?: "None" | "Half" | "Normal" | "Double" | "Quadruple";
      };
      outputs: {
        /**
         * Port
         */
        port:
          | "Thorp"
          | "Hamlet"
          | "Village"
          | "Small Town"
          | "Large Town"
          | "Small City"
          | "Large City"
          | "Metropolis";
        /**
         * Steps above the base rate
         */
        raises: number | (`${number}/${number}`);
        /**
         * DC
         */
        dc: number | (`${number}/${number}`);
        /**
         * Your check
         */
        total: number;
        /**
         * You meet the DC
         */
        success: boolean;
        /**
         * Gold for one point
         */
        gold: number;
        /**
         * Gained by haggling
         */
        extra: number;
        /**
         * Gold that you keep
         */
        kept: number | (`${number}/${number}`);
        /**
         * Points of plunder spent
         */
        points: number | (`${number}/${number}`);
        /**
         * Loyalty
         */
        loyalty_change: number | (`${number}/${number}`);
      };
    };
    /**
     * What a port pays
     */
    "port-prices": {
      inputs: {
        /**
         * The name of a "port" in the campaign
         */
        port?: string;
        /**
         * Size of the port
         */
        community?:
          | "Thorp"
          | "Hamlet"
          | "Village"
          | "Small Town"
          | "Large Town"
          | "Small City"
          | "Large City"
          | "Metropolis";
      };
      outputs: {
        /**
         * Port
         */
        port:
          | "Thorp"
          | "Hamlet"
          | "Village"
          | "Small Town"
          | "Large Town"
          | "Small City"
          | "Large City"
          | "Metropolis";
        /**
         * Steps that you can ask
         */
        raises: number;
        /**
         * One step up
         */
        opening: `${number}%`;
        /**
         * Highest price
         */
        highest: `${number}%`;
        /**
         * Gold without haggling
         */
        least: number;
        /**
         * Gold at the highest price
         */
        most: number;
        /**
         * DC of the highest price
         */
        top_dc: number;
      };
    };
    /**
     * Keep the hold
     */
    hold: {
      inputs: {
        /**
         * Plunder aboard
         */
        aboard?: number;
        /**
         * Points taken
         */
        taken?: number;
        /**
         * Points lost or thrown overboard
         */
        gone?: number;
        /**
         * PCs who sell
         */
        sellers?: number;
      };
      outputs: {
        /**
         * Plunder aboard
         */
        now_aboard: number;
        /**
         * Worth about
         */
        worth: number;
        /**
         * Days to sell it all
         */
        days: number;
      };
    };
    /**
     * Add up your looks
     */
    "first-impressions": {
      inputs: {
        /**
         * The name of a "character" in the campaign
         */
        character?: string;
        /**
         * Moderate scars
         */
        moderate_scars?: number;
        /**
         * Major scars
         */
        major_scars?: number;
        /**
         * Eyes
         */
        eye?: "both" | "one" | "one and a patch";
        /**
         * Regrown flesh is showing
         */
        regrown?: boolean;
        /**
         * You threaten with a hook
         */
        hook?: boolean;
        /**
         * You face a pirate
         */
        pirate?: boolean;
      };
      outputs: {
        /**
         * Counts as a major scar
         */
        scarred: boolean;
        /**
         * What people see
         */
        marks: ("Major scar" | "Moderate scar" | "Bare socket" | "Eye patch" | "Regrown flesh")[];
        /**
         * Charisma checks
         */
        charisma: number;
        /**
         * Diplomacy
         */
        diplomacy: number;
        /**
         * Intimidate
         */
        intimidate: number;
      };
    };
    /**
     * Add up your losses
     */
    "lasting-harm": {
      inputs: {
        /**
         * The name of a "character" in the campaign
         */
        character?: string;
        /**
         * Speed when whole
         */
        speed?: number | (`${number} ft`);
        /**
         * Fingers lost
         */
        fingers?: number;
        /**
         * Toes lost
         */
        toes?: number;
        /**
         * Legs
         */
        leg?: "both" | "one" | "new peg leg" | "peg leg worn a year";
        /**
         * An eye is lost
         */
        one_eyed?: boolean;
      };
      outputs: {
        /**
         * Speed after lost toes
         */
        on_foot: number;
        /**
         * Speed
         */
        new_speed: number;
        /**
         * You can run and charge
         */
        can_run: boolean;
        /**
         * Change to Dexterity
         */
        dexterity: number;
        /**
         * Change to Perception by sight
         */
        perception: number;
      };
    };
    /**
     * Fit a patch, a peg leg or a hook
     */
    "fit-a-prosthesis": {
      inputs: {
        /**
         * The name of a "character" in the campaign
         */
        character?: string;
        /**
         * Fitting
         */
        fitting?: "eye patch" | "peg leg" | "hook";
        /**
         * Already lost
         */
        lost?: ("Loss of Eye" | "Loss of Leg" | "Loss of Hand")[];
      };
      outputs: {
        /**
         * It replaces something lost
         */
        needed: boolean;
      };
    };
    /**
     * Do your job
     */
    "daily-task": {
      inputs: {
        /**
         * The name of a "character" in the campaign
         */
        character?: string;
        /**
         * Daytime action
         */
        action?: "Work diligently" | "Influence" | "Sneak" | "Shop" | "Shirk";
        /**
         * Bonus on the check
         */
        bonus?: number;
        /**
         * DC of the task
         */
        dc?: number;
      };
      outputs: {
        /**
         * Your check
         */
        total: number;
        /**
         * The job is done
         */
        success: boolean;
      };
    };
    /**
     * Entertain the crew
     */
    entertain: {
      inputs: {
        /**
         * The name of a "character" in the campaign
         */
        character?: string;
        /**
         * Perform bonus
         */
        bonus?: number;
        /**
         * You drank your ration
         */
        merry?: boolean;
      };
      outputs: {
        /**
         * Your check
         */
        total: number;
      };
    };
    /**
     * Drink your rum
     */
    "rum-ration": {
      inputs: {
        /**
         * The name of a "character" in the campaign
         */
        character?: string;
        /**
         * Before the rum you are
         */
        condition?: "Rested" | "Fatigued" | "Exhausted";
      };
      outputs: {
        /**
         * Hours that it lasts
         */
        hours: number;
        /**
         * While it lasts you are
         */
        drunk: "Fatigued" | "Exhausted";
        /**
         * In the evening you are
         */
        evening: "Rested" | "Fatigued" | "Exhausted";
        /**
         * In the middle watch you are
         */
        late: "Rested" | "Fatigued" | "Exhausted";
        /**
         * It lasts into the middle watch
         */
        lingers: boolean;
      };
    };
    /**
     * Stay up for the middle watch
     */
    "middle-watch": {
      inputs: {
        /**
         * The name of a "character" in the campaign
         */
        character?: string;
        /**
         * Actions in the middle watch
         */
        actions?: number;
        /**
         * Constitution modifier
         */
        constitution?: number;
        /**
         * Rum aside, you are
         */
        condition?: "Rested" | "Fatigued" | "Exhausted";
        /**
         * The rum has not worn off
         */
        drunk?: boolean;
      };
      outputs: {
        /**
         * Checks failed
         */
        failures: number;
        /**
         * Next day you are
         */
        morning: "Rested" | "Fatigued" | "Exhausted";
      };
    };
    /**
     * Track your nights
     */
    "night-aboard": {
      inputs: {
        /**
         * The name of a "character" in the campaign
         */
        character?: string;
        /**
         * You choose to sleep
         */
        turn_in?: boolean;
        /**
         * Actions in the middle watch
         */
        actions?: number;
        /**
         * You drink your ration
         */
        drinks?: boolean;
        /**
         * Constitution modifier
         */
        constitution?: number;
        /**
         * You have Endurance
         */
        endurance?: boolean;
        /**
         * Today you are
         */
        condition?: "Rested" | "Fatigued" | "Exhausted";
      };
      outputs: {
        /**
         * In the evening you are
         */
        evening: "Rested" | "Fatigued" | "Exhausted";
        /**
         * You sleep
         */
        sleeps: boolean;
        /**
         * Actions after dusk, besides sleep
         */
        taken: number;
        /**
         * Next day you are
         */
        morning: "Rested" | "Fatigued" | "Exhausted";
      };
    };
    /**
     * Avoid discovery
     */
    discovery: {
      inputs: {
        /**
         * The name of a "character" in the campaign
         */
        character?: string;
        /**
         * Situation
         */
        situation?: "crowd" | "exposed" | "diversion";
        /**
         * Skill bonus
         */
        bonus?: number;
      };
      outputs: {
        /**
         * DC
         */
        dc: number;
        /**
         * Your check
         */
        total: number;
        /**
         * You are
         */
        outcome: "unseen" | "disturbed" | "caught";
      };
    };
    /**
     * Search or pick a lock
     */
    "search-the-ship": {
      inputs: {
        /**
         * The name of a "character" in the campaign
         */
        character?: string;
        /**
         * Action
         */
        action?: "Sneak by day" | "Shirk" | "Sneak by night" | "Steal";
        /**
         * Bonus to search or open
         */
        skill?: number;
        /**
         * Take 10 or 20 in place of the d20
         */
        takes?: boolean;
        /**
         * DC to find or open
         */
        dc?: number;
        /**
         * Situation
         */
        situation?: "crowd" | "exposed" | "diversion";
        /**
         * Bonus to go unseen
         */
        bonus?: number;
      };
      outputs: {
        /**
         * The action
         */
        search: "Sneak by day" | "Shirk" | "Sneak by night" | "Steal";
        /**
         * You are
         */
        outcome: "unseen" | "disturbed" | "caught";
        /**
         * Your check
         */
        total: number;
        /**
         * You get what you came for
         */
        success: boolean;
      };
    };
    /**
     * Attack with a pirate weapon
     */
    "weapon-attack": {
      inputs: {
        /**
         * The name of a "character" in the campaign
         */
        character?: string;
        /**
         * Weapon
         */
        weapon?: "Cutlass" | "Harpoon" | "Boarding gaff" | "Hook hand";
        /**
         * Your size
         */
        size?: "small" | "medium";
        /**
         * Attack bonus
         */
        attack?: number;
        /**
         * Damage bonus
         */
        damage_bonus?: number;
        /**
         * Target's AC
         */
        armor_class?: number;
        /**
         * Thrown, with proficiency
         */
        thrown?: boolean;
      };
      outputs: {
        /**
         * The weapon
         */
        arm: "Cutlass" | "Harpoon" | "Boarding gaff" | "Hook hand";
        /**
         * The attack's d20
         */
        die: number;
        /**
         * Hit
         */
        hit: boolean;
        /**
         * It threatens a critical
         */
        threat: boolean;
        /**
         * The d20 to confirm
         */
        second_die?: number;
        /**
         * Critical hit
         */
        critical: boolean;
        /**
         * Damage rolls
         */
        rolls: number;
        /**
         * Damage rolled
         */
        rolled: number;
        /**
         * Damage
         */
        damage: number;
        /**
         * Free grapple
         */
        grapple: boolean;
      };
    };
    /**
     * Take a grievous blow
     */
    injury: {
      inputs: {
        /**
         * The name of a "character" in the campaign
         */
        character?: string;
        /**
         * Maximum hit points
         */
        hp?: number;
        /**
         * Damage from the blow
         */
        damage?: number;
        /**
         * Kind of damage
         */
        kind?: "piercing" | "slashing" | "bludgeoning";
        /**
         * Fortitude save
         */
        fortitude?: number;
        /**
         * Other modifier on the chart
         */
        extra?: number;
        /**
         * Already lost
         */
        lost?: ("Loss of Eye" | "Loss of Leg" | "Loss of Hand")[];
      };
      outputs: {
        /**
         * The blow is grievous
         */
        grievous: boolean;
        /**
         * Steps of extra damage
         */
        excess: number;
        /**
         * Fortitude DC
         */
        dc: number;
        /**
         * Modifier on the chart
         */
        modifier: number;
        /**
         * The save's d20
         */
        die?: number;
        /**
         * The save fails
         */
        wounded: boolean;
        /**
         * Wound
         */
        wound:
          | "Minor Scar"
          | "Moderate Scar"
          | "Major Scar"
          | "Loss of Finger"
          | "Loss of Toe"
          | "Loss of Eye"
          | "Loss of Leg"
          | "Loss of Hand"
          | "none";
      };
    };
    /**
     * Roll on the wound chart
     */
    "wound-roll": {
      inputs: {
        /**
         * The name of a "character" in the campaign
         */
        character?: string;
        /**
         * Modifier on the chart
         */
        modifier?: number;
        /**
         * Already lost
         */
        lost?: ("Loss of Eye" | "Loss of Leg" | "Loss of Hand")[];
      };
      outputs: {
        /**
         * Pirate's fate still protects you
         */
        protected: boolean;
        /**
         * Every roll would be rerolled
         */
        stuck: boolean;
        /**
         * Wound
         */
        wound:
          | "Minor Scar"
          | "Moderate Scar"
          | "Major Scar"
          | "Loss of Finger"
          | "Loss of Toe"
          | "Loss of Eye"
          | "Loss of Leg"
          | "Loss of Hand";
      };
    };
    /**
     * Track a sailor's wounds
     */
    "sailors-wounds": {
      inputs: {
        /**
         * The name of a "character" in the campaign
         */
        character?: string;
        /**
         * Regenerate heals every wound
         */
        regenerate?: boolean;
        /**
         * Maximum hit points
         */
        hp?: number;
        /**
         * Damage from the blow
         */
        damage?: number;
        /**
         * Kind of damage
         */
        kind?: "piercing" | "slashing" | "bludgeoning";
        /**
         * Fortitude save
         */
        fortitude?: number;
        /**
         * Other modifier on the chart
         */
        extra?: number;
        /**
         * Moderate scars
         */
        moderate_scars?: number;
        /**
         * Major scars
         */
        major_scars?: number;
        /**
         * Fingers lost
         */
        fingers?: number;
        /**
         * Toes lost
         */
        toes?: number;
        /**
         * Already lost
         */
        lost?: ("Loss of Eye" | "Loss of Leg" | "Loss of Hand")[];
        /**
         * Crippled
         */
        crippled?: boolean;
      };
      outputs: {
        /**
         * Wound
         */
        wound:
          | "Minor Scar"
          | "Moderate Scar"
          | "Major Scar"
          | "Loss of Finger"
          | "Loss of Toe"
          | "Loss of Eye"
          | "Loss of Leg"
          | "Loss of Hand"
          | "none";
        /**
         * Moderate scars
         */
        new_moderate: number;
        /**
         * Major scars
         */
        new_major: number;
        /**
         * Fingers lost
         */
        new_fingers: number;
        /**
         * Toes lost
         */
        new_toes: number;
        /**
         * Lost so far
         */
        new_lost: ("Loss of Eye" | "Loss of Leg" | "Loss of Hand")[];
        /**
         * Crippled
         */
        now_crippled: boolean;
      };
    };
  };
  tables: {
    /**
     * Crew types
     */
    crew_types: {
      /**
       * @minItems 1
       */
      keys: [
        (
          | "Landsman"
          | "Seaman"
          | "Marine"
          | "Able Seaman"
          | "Veteran"
          | "Corsair/Buccaneer"
        )
      ];
      row: {
        type:
          | "Landsman"
          | "Seaman"
          | "Marine"
          | "Able Seaman"
          | "Veteran"
          | "Corsair/Buccaneer";
        hp: number;
        ac: number;
        fort: number;
        ref: number;
        will: number;
      };
    };
    /**
     * Crew talents
     */
    crew_talents: {
      /**
       * @minItems 1
       */
      keys: [
        (
          | "Landsman"
          | "Seaman"
          | "Marine"
          | "Able Seaman"
          | "Veteran"
          | "Corsair/Buccaneer"
        )
      ];
      row: {
        type:
          | "Landsman"
          | "Seaman"
          | "Marine"
          | "Able Seaman"
          | "Veteran"
          | "Corsair/Buccaneer";
        sailor: number | null;
        bab: number | null;
        feats: number | null;
      };
    };
    /**
     * Prevent a rout
     */
    rout_checks: {
      /**
       * @minItems 1
       */
      keys: [`${number}%`];
      row: {
        losses: `${number}%`;
        dc: number | null;
      };
    };
    /**
     * Inspire courage
     */
    inspiration: {
      /**
       * @minItems 1
       */
      keys: [number | (`${number}/${number}`)];
      row: {
        total: "24 or less" | "25–34" | "35–44" | "45+";
        bonus: number;
      };
    };
    /**
     * Followers
     */
    loyalty_from_followers: {
      /**
       * @minItems 1
       */
      keys: [`${number}%`];
      row: {
        share_of_the_crew: `${number}%`;
        loyalty: number;
      };
    };
    /**
     * Pay
     */
    loyalty_from_pay: {
      /**
       * @minItems 1
       */
      keys: ["None" | "Half" | "Normal" | "Double" | "Quadruple"];
      row: {
        pay: "None" | "Half" | "Normal" | "Double" | "Quadruple";
        loyalty: number;
      };
    };
    /**
     * Rations
     */
    loyalty_from_rations: {
      /**
       * @minItems 1
       */
      keys: ["None" | "Half" | "Normal" | "Double"];
      row: {
        rations: "None" | "Half" | "Normal" | "Double";
        loyalty: number;
      };
    };
    /**
     * Siege modifiers
     */
    siege_modifiers: {
      /**
       * @minItems 1
       */
      keys: [
        "Untrained crew" | "Our pilot evades" | "Their pilot makes way" | "Other orders"
      ];
      row: {
        when: "Untrained crew" | "Our pilot evades" | "Their pilot makes way" | "Other orders";
        attack: number | string;
      };
    };
    /**
     * Skilled hands
     */
    skilled_hands: {
      /**
       * @minItems 1
       */
      keys: [number | (`${number}/${number}`)];
      row: {
        ranks: number;
        bonus: number;
      };
    };
    /**
     * Enchanted crews
     */
    enchanted_crews: {
      /**
       * @minItems 1
       */
      keys: ["None" | "Charmed" | "Dominated"];
      row: {
        magic: "None" | "Charmed" | "Dominated";
        bonus: number;
      };
    };
    /**
     * Pay from plunder
     */
    pay_from_plunder: {
      /**
       * @minItems 1
       */
      keys: ["None" | "Half" | "Normal" | "Double" | "Quadruple"];
      row: {
        pay: "None" | "Half" | "Normal" | "Double" | "Quadruple";
        points_spent: number;
        you_keep: `${number}%`;
      };
    };
    /**
     * Ration sizes
     */
    ration_sizes: {
      /**
       * @minItems 1
       */
      keys: ["None" | "Half" | "Normal" | "Double"];
      row: {
        rations: "None" | "Half" | "Normal" | "Double";
        share: `${number}%`;
      };
    };
    /**
     * Daily wages
     */
    daily_wages: {
      /**
       * @minItems 1
       */
      keys: [
        (
          | "Landsman"
          | "Seaman"
          | "Marine"
          | "Able Seaman"
          | "Veteran"
          | "Corsair/Buccaneer"
        )
      ];
      row: {
        type:
          | "Landsman"
          | "Seaman"
          | "Marine"
          | "Able Seaman"
          | "Veteran"
          | "Corsair/Buccaneer";
        wage: number;
      };
    };
    /**
     * Make way
     */
    make_way_effects: {
      /**
       * @minItems 1
       */
      keys: ["Pilot's sailing checks" | "AC and saves" | "Siege attacks"];
      row: {
        hamper_their: "Pilot's sailing checks" | "AC and saves" | "Siege attacks";
        penalty: number;
      };
    };
    /**
     * Recruits found
     */
    recruits_found: {
      /**
       * @minItems 1
       */
      keys: [number | (`${number}/${number}`)];
      row: {
        total: "9 or less" | "10–17" | "18–24" | "25–29" | "30+";
        percent_found: number | string;
      };
    };
    /**
     * Ways to recruit
     */
    recruiting_methods: {
      /**
       * @minItems 1
       */
      keys: ["Volunteers" | "Trickery" | "Press gang" | "Townsfolk"];
      row: {
        method: "Volunteers" | "Trickery" | "Press gang" | "Townsfolk";
        green: number | string;
        at_best: "Seaman" | "Landsman";
      };
    };
    /**
     * Parts of the ship
     */
    parts_of_the_ship: {
      /**
       * @minItems 1
       */
      keys: ["Bow" | "Midships" | "Stern" | "Rigging" | "Waterline"];
      row: {
        part: "Bow" | "Midships" | "Stern" | "Rigging" | "Waterline";
        hull: boolean;
      };
    };
    /**
     * Morale bonuses
     */
    morale_bonuses: {
      /**
       * @minItems 1
       */
      keys: [
        (
          | "Away team"
          | "Boarding leader"
          | "Repelling boarders"
          | "New captain"
          | "Shaking off fear"
        )
      ];
      row: {
        source:
          | "Away team"
          | "Boarding leader"
          | "Repelling boarders"
          | "New captain"
          | "Shaking off fear";
        attack_and_damage: number | string;
        saves: number | string;
      };
    };
    /**
     * Raking effects
     */
    raking_effects: {
      /**
       * @minItems 1
       */
      keys: [`${number}%`];
      row: {
        share_of_hit_points: `${number}%`;
        effect: "None" | "One step" | "Clumsy" | "Stalled";
        the_enemy_ship:
          | "Takes only the damage"
          | "Loses a level of maneuverability, to Clumsy at worst"
          | "Drops straight to Clumsy"
          | "Cannot move or turn";
      };
    };
    /**
     * Assess the enemy
     */
    assessment: {
      /**
       * @minItems 1
       */
      keys: [number | (`${number}/${number}`)];
      row: {
        total: "29 or less" | "30–39" | "40+";
        you_learn: "Nothing" | "The count within one" | "The exact count";
      };
    };
    /**
     * Prices
     */
    upgrade_prices: {
      /**
       * @minItems 1
       */
      keys: [
        (
          | "Got Your Back"
          | "Landlubbers Need Not Apply"
          | "Masterwork Arms"
          | "Siege Weapon Training"
          | "Vicious Fighters"
          | "Well Paid"
        )
      ];
      row: {
        upgrade:
          | "Got Your Back"
          | "Landlubbers Need Not Apply"
          | "Masterwork Arms"
          | "Siege Weapon Training"
          | "Vicious Fighters"
          | "Well Paid";
        price: number;
      };
    };
    /**
     * Impositions
     */
    impositions: {
      /**
       * @minItems 1
       */
      keys: [
        (
          | "Yes Sir or Ma'am"
          | "Walk the plank"
          | "Lashings"
          | "Get Up, You Dogs"
          | "You'll take it"
          | "Honor the Code"
          | "Chum the Waters"
          | "You'll take it and like it"
          | "Our reputation precedes us"
          | "More lashings"
          | "Dead men tell no tales"
          | "Besmara's Notice"
        )
      ];
      row: {
        imposition:
          | "Yes Sir or Ma'am"
          | "Walk the plank"
          | "Lashings"
          | "Get Up, You Dogs"
          | "You'll take it"
          | "Honor the Code"
          | "Chum the Waters"
          | "You'll take it and like it"
          | "Our reputation precedes us"
          | "More lashings"
          | "Dead men tell no tales"
          | "Besmara's Notice";
        title: "Disgraceful" | "Despicable" | "Notorious" | "Loathsome" | "Vile";
        cost: number;
        days: number | null;
        wait: number | null;
      };
    };
    /**
     * Speeds
     */
    speeds: {
      /**
       * @minItems 1
       */
      keys: ["Lashings" | "More lashings"];
      row: {
        imposition: "Lashings" | "More lashings";
        times_the_speed: number;
      };
    };
    /**
     * Forced sales
     */
    forced_sales: {
      /**
       * @minItems 1
       */
      keys: ["You'll take it" | "You'll take it and like it"];
      row: {
        imposition: "You'll take it" | "You'll take it and like it";
        rate: `${number}%`;
        offends: boolean;
      };
    };
    /**
     * Fall from favor
     */
    fall_from_favor: {
      /**
       * @minItems 2
       */
      keys: ["First" | "Second" | "Third", number | (`${number}/${number}`)];
      row: {
        sold_in: "First" | "Second" | "Third";
        ports_held: "any" | "2 or less" | "over 2";
        the_port: "Becomes second" | "Is replaced" | "Becomes third";
        new_favor: "second" | "none" | "third";
      };
    };
    /**
     * Infamy gained
     */
    infamy_gained: {
      /**
       * @minItems 1
       */
      keys: [number | (`${number}/${number}`)];
      row: {
        beat_the_dc_by: "under 0" | "0–4" | "5–9" | "10+";
        infamy: number;
      };
    };
    /**
     * Titles
     */
    titles: {
      /**
       * @minItems 1
       */
      keys: [number | (`${number}/${number}`)];
      row: {
        infamy: number;
        title: "Untitled" | "Disgraceful" | "Despicable" | "Notorious" | "Loathsome" | "Vile";
        rank: number;
        sale_bonus: number;
      };
    };
    /**
     * Favored ports
     */
    favored_ports: {
      /**
       * @minItems 1
       */
      keys: ["Untitled" | "Disgraceful" | "Despicable" | "Notorious" | "Loathsome" | "Vile"];
      row: {
        title: "Untitled" | "Disgraceful" | "Despicable" | "Notorious" | "Loathsome" | "Vile";
        ports: number;
        newest: "none" | "first" | "second" | "third";
      };
    };
    /**
     * Prices
     */
    prices: {
      /**
       * @minItems 1
       */
      keys: [
        (
          | "Thorp"
          | "Hamlet"
          | "Village"
          | "Small Town"
          | "Large Town"
          | "Small City"
          | "Large City"
          | "Metropolis"
        )
      ];
      row: {
        community:
          | "Thorp"
          | "Hamlet"
          | "Village"
          | "Small Town"
          | "Large Town"
          | "Small City"
          | "Large City"
          | "Metropolis";
        base: `${number}%`;
        top: `${number}%`;
        step: `${number}%`;
        dc_per_step: number;
      };
    };
    /**
     * Looks
     */
    looks: {
      /**
       * @minItems 1
       */
      keys: ["Moderate scar" | "Major scar" | "Bare socket" | "Eye patch" | "Regrown flesh"];
      row: {
        mark: "Moderate scar" | "Major scar" | "Bare socket" | "Eye patch" | "Regrown flesh";
        pirates: number;
        others: number;
        swagger: number;
      };
    };
    /**
     * By day
     */
    by_day: {
      /**
       * @minItems 1
       */
      keys: ["Work diligently" | "Influence" | "Sneak" | "Shop" | "Shirk"];
      row: {
        action: "Work diligently" | "Influence" | "Sneak" | "Shop" | "Shirk";
        job: number;
        what_you_get:
          | "The bonus, on one check of your choice"
          | "A try at winning over one NPC"
          | "A quick, safe look at one area"
          | "A visit to the quartermaster's store"
          | "A longer, risky look at one area";
      };
    };
    /**
     * Rum
     */
    rum: {
      /**
       * @minItems 1
       */
      keys: [number | (`${number}/${number}`)];
      row: {
        hours: "1–4" | "5 or more";
        evening: boolean;
        middle_watch: boolean;
      };
    };
    /**
     * Fatigue
     */
    fatigue: {
      /**
       * @minItems 1
       */
      keys: ["Rested" | "Fatigued" | "Exhausted"];
      row: {
        you_are: "Rested" | "Fatigued" | "Exhausted";
        tired_again: "Fatigued" | "Exhausted";
      };
    };
    /**
     * Situations
     */
    situations: {
      /**
       * @minItems 1
       */
      keys: ["crowd" | "exposed" | "diversion"];
      row: {
        situation: "crowd" | "exposed" | "diversion";
        dc: number;
        such_as:
          | "Casting a spell, words or gestures and all, among the crew"
          | "Searching a cabin by day, or a locker beside a sleeping owner"
          | "Rifling lockers while all hands are busy or merry on deck";
      };
    };
    /**
     * Outcomes
     */
    outcomes: {
      /**
       * @minItems 1
       */
      keys: [number | (`${number}/${number}`)];
      row: {
        miss_the_dc_by: "0 or less" | "1–4" | "5+";
        outcome: "unseen" | "disturbed" | "caught";
        what_happens:
          | "Carry on"
          | "You have to stop before you are done"
          | "You are seen, and may be punished for it";
      };
    };
    /**
     * Searches
     */
    searches: {
      /**
       * @minItems 1
       */
      keys: ["Sneak by day" | "Shirk" | "Sneak by night" | "Steal"];
      row: {
        action: "Sneak by day" | "Shirk" | "Sneak by night" | "Steal";
        take: number | null;
        risky: boolean;
      };
    };
    /**
     * Weapons
     */
    weapons: {
      /**
       * @minItems 1
       */
      keys: ["Cutlass" | "Harpoon" | "Boarding gaff" | "Hook hand"];
      row: {
        weapon: "Cutlass" | "Harpoon" | "Boarding gaff" | "Hook hand";
        small: number | string;
        medium: number | string;
        threat: number;
        multiplier: number;
      };
    };
    /**
     * Handling
     */
    handling: {
      /**
       * @minItems 1
       */
      keys: ["Cutlass" | "Harpoon" | "Boarding gaff" | "Hook hand"];
      row: {
        weapon: "Cutlass" | "Harpoon" | "Boarding gaff" | "Hook hand";
        kind:
          | "One-handed martial, slashing"
          | "Two-handed exotic, piercing"
          | "Two-handed exotic, slashing"
          | "Light simple, slashing";
        special: "Grapple" | "Double, reach, trip" | "Disarm" | null;
        price: number;
      };
    };
    /**
     * Damage types
     */
    damage_types: {
      /**
       * @minItems 1
       */
      keys: ["piercing" | "slashing" | "bludgeoning"];
      row: {
        damage: "piercing" | "slashing" | "bludgeoning";
        modifier: number;
      };
    };
    /**
     * Wound chart
     */
    wound_chart: {
      /**
       * @minItems 1
       */
      keys: [number | (`${number}/${number}`)];
      row: {
        d20: "1–4" | "5–7" | "8–10" | "11–12" | "13–14" | "15–16" | "17–18" | "19–20";
        wound:
          | "Minor Scar"
          | "Moderate Scar"
          | "Major Scar"
          | "Loss of Finger"
          | "Loss of Toe"
          | "Loss of Eye"
          | "Loss of Leg"
          | "Loss of Hand";
        what_it_means:
          | "A story to tell, and no more"
          | "Dashing, the first time"
          | "Only pirates admire it"
          | "In time, less Dexterity"
          | "In time, less speed"
          | "Poor sight and poor looks"
          | "Slow, with no running or charging"
          | "Nothing that takes two hands";
      };
    };
  };
  sheets: {
    /**
     * Ship's company
     */
    purse: {
      fields: {
        /**
         * Gold
         */
        gold?: number | (`${number} gp` | `${number} sp` | `${number} cp`);
        /**
         * Points of plunder
         */
        plunder?: number;
        /**
         * Infamy
         */
        infamy?: number;
        /**
         * Day
         */
        day?: number;
      };
      filled: {
        /**
         * Gold
         */
        gold: number | (`${number}/${number}`);
        /**
         * Points of plunder
         */
        plunder: number;
        /**
         * Infamy
         */
        infamy: number;
        /**
         * Day
         */
        day: number;
      };
    };
    /**
     * Crew
     */
    crew: {
      fields: {
        /**
         * Roster
         */
        roster?: {
          /**
           * Type
           */
          type?:
            | "Landsman"
            | "Seaman"
            | "Marine"
            | "Able Seaman"
            | "Veteran"
            | "Corsair/Buccaneer";
          /**
           * Fit
           */
          fit?: number;
          /**
           * Bleeding
           */
          bleeding?: number;
          /**
           * Wounded
           */
          wounded?: number;
          /**
           * Sick
           */
          sick?: number;
          /**
           * Fallen
           */
          fallen?: number;
        }[];
        /**
         * Hands who are followers
         */
        followers?: number;
        /**
         * Pay
         */
        pay?: "None" | "Half" | "Normal" | "Double" | "Quadruple";
        /**
         * Rations
         */
        rations?: "None" | "Half" | "Normal" | "Double";
        /**
         * Paid from the purse each day
         */
        upkeep?: "Food" | "Food and wages" | "Nothing";
        /**
         * Magic on the crew
         */
        enchantment?: "None" | "Charmed" | "Dominated";
        /**
         * Day
         */
        day?: number;
        /**
         * Days since landfall
         */
        days_out?: number;
        /**
         * This week began on day
         */
        week_began?: number;
        /**
         * Recent battles
         */
        battles?: {
          /**
           * Day
           */
          fought?: number;
          /**
           * Outcome
           */
          outcome?: "Victory" | "Defeat";
        }[];
        /**
         * Loyalty from the officers
         */
        from_officers?: number | (`${number}/${number}`);
        /**
         * Battles since the last level
         */
        counted?: number;
        /**
         * Levels gained
         */
        gained?: number;
        /**
         * Infamy
         */
        infamy?: number;
        /**
         * Lasting change to Morale
         */
        morale_changes?: number;
        /**
         * Upgrades
         */
        upgrades?: (
          | "Got Your Back"
          | "Landlubbers Need Not Apply"
          | "Masterwork Arms"
          | "Siege Weapon Training"
          | "Vicious Fighters"
          | "Well Paid"
        )[];
        /**
         * Types of siege weapon trained for
         */
        engine_types?: number;
      };
      filled: {
        /**
         * Roster
         */
        roster: {
          type:
            | "Landsman"
            | "Seaman"
            | "Marine"
            | "Able Seaman"
            | "Veteran"
            | "Corsair/Buccaneer";
          fit: number;
          bleeding: number;
          wounded: number;
          sick: number;
          fallen: number;
        }[];
        /**
         * Hands who are followers
         */
        followers: number;
        /**
         * Pay
         */
        pay: "None" | "Half" | "Normal" | "Double" | "Quadruple";
        /**
         * Rations
         */
        rations: "None" | "Half" | "Normal" | "Double";
        /**
         * Paid from the purse each day
         */
        upkeep: "Food" | "Food and wages" | "Nothing";
        /**
         * Magic on the crew
         */
        enchantment: "None" | "Charmed" | "Dominated";
        /**
         * Day
         */
        day: number;
        /**
         * Days since landfall
         */
        days_out: number;
        /**
         * This week began on day
         */
        week_began: number;
        /**
         * Recent battles
         */
        battles: {
          fought: number;
          outcome: "Victory" | "Defeat";
        }[];
        /**
         * Loyalty from the officers
         */
        from_officers: number | (`${number}/${number}`);
        /**
         * Battles since the last level
         */
        counted: number;
        /**
         * Levels gained
         */
        gained: number;
        /**
         * Infamy
         */
        infamy: number;
        /**
         * Lasting change to Morale
         */
        morale_changes: number;
        /**
         * Upgrades
         */
        upgrades: (
          | "Got Your Back"
          | "Landlubbers Need Not Apply"
          | "Masterwork Arms"
          | "Siege Weapon Training"
          | "Vicious Fighters"
          | "Well Paid"
        )[];
        /**
         * Types of siege weapon trained for
         */
        engine_types: number;
        /**
         * Fit hands
         */
        fit: number;
        /**
         * Bleeding
         */
        bleeding: number;
        /**
         * Bleeding or wounded
         */
        hurt: number;
        /**
         * Sick
         */
        sick: number;
        /**
         * Given up for dead
         */
        fallen: number;
        /**
         * Hands aboard
         */
        hands: number;
        /**
         * Hands who are not sick
         */
        healthy: number;
        /**
         * Hands by type
         */
        payroll: {
          type:
            | "Landsman"
            | "Seaman"
            | "Marine"
            | "Able Seaman"
            | "Veteran"
            | "Corsair/Buccaneer";
          hands: number;
        }[];
        /**
         * Share of normal rations
         */
        portions: `${number}%`;
        /**
         * Upkeep a day
         */
        daily_cost: number;
        /**
         * Pounds of capacity used
         */
        weight: number;
        /**
         * Share who are followers
         */
        following: `${number}%`;
        /**
         * Loyalty from followers, pay and rations
         */
        from_treatment: number;
        /**
         * Loyalty before time at sea and battles
         */
        settled: number | (`${number}/${number}`);
        /**
         * Full months since landfall
         */
        months_at_sea: number;
        /**
         * Victories in the last month
         */
        victories: number;
        /**
         * Defeats in the last month
         */
        defeats: number;
        /**
         * Loyalty
         */
        loyalty: number | (`${number}/${number}`);
        /**
         * Well Paid
         */
        well_paid: boolean;
        /**
         * Masterwork Arms
         */
        masterwork_arms: boolean;
        /**
         * Got Your Back
         */
        got_your_back: boolean;
        /**
         * Landlubbers Need Not Apply
         */
        picked_sailors: boolean;
        /**
         * Penalty with siege weapons
         */
        siege_penalties: "Untrained crew"[];
        /**
         * Morale
         */
        morale: number;
      };
    };
    /**
     * Ship
     */
    ship: {
      fields: {
        /**
         * Name
         */
        name?: string;
        /**
         * Strength modifier
         */
        strength?: number;
        /**
         * Speed
         */
        speed?: number;
        /**
         * Minimum crew
         */
        minimum?: number;
        /**
         * Berths
         */
        berths?: number;
        /**
         * Hardness
         */
        hardness?: number;
        /**
         * Cannon on each side
         */
        guns?: number;
        /**
         * Carries a ram
         */
        has_ram?: boolean;
        /**
         * Locations
         */
        locations?: {
          /**
           * Part
           */
          part?: "Bow" | "Midships" | "Stern" | "Rigging" | "Waterline";
          /**
           * No.
           */
          number?: number;
          /**
           * Max
           */
          maximum?: number;
          /**
           * HP
           */
          hp?: number;
          /**
           * Patched
           */
          patched?: number;
        }[];
        /**
         * Scuttled
         */
        scuttled?: boolean;
        /**
         * Pounds of water aboard
         */
        water?: number;
        /**
         * Hands aboard
         */
        hands?: number | (`${number}/${number}`);
      };
      filled: {
        /**
         * Name
         */
        name: string;
        /**
         * Strength modifier
         */
        strength: number;
        /**
         * Speed
         */
        speed: number;
        /**
         * Minimum crew
         */
        minimum: number;
        /**
         * Berths
         */
        berths: number;
        /**
         * Hardness
         */
        hardness: number;
        /**
         * Cannon on each side
         */
        guns: number;
        /**
         * Carries a ram
         */
        has_ram: boolean;
        /**
         * Locations
         */
        locations: {
          part: "Bow" | "Midships" | "Stern" | "Rigging" | "Waterline";
          number: number;
          maximum: number;
          hp: number;
          patched: number;
        }[];
        /**
         * Scuttled
         */
        scuttled: boolean;
        /**
         * Pounds of water aboard
         */
        water: number;
        /**
         * Hands aboard
         */
        hands: number | (`${number}/${number}`);
        /**
         * Hull Locations
         */
        hull: number;
        /**
         * Damage
         */
        damage: number;
        /**
         * Taking on water
         */
        holed: boolean;
        /**
         * Berths are counted
         */
        has_berths: boolean;
        /**
         * Empty berths
         */
        empty_berths: number | (`${number}/${number}`);
      };
    };
    /**
     * Posts
     */
    posts: {
      fields: {
        /**
         * Captain
         */
        captain_name?: string;
        /**
         * Nobody is in command
         */
        leaderless?: boolean;
        /**
         * Captain's Cha or Wis modifier
         */
        captain?: number;
        /**
         * Captain's Cha, Wis or Profession (sailor)
         */
        captain_initiative?: number;
        /**
         * Captain's Profession (sailor)
         */
        captain_sailor?: number;
        /**
         * Captain's Diplomacy
         */
        captain_diplomacy?: number;
        /**
         * Captain's Bluff
         */
        captain_bluff?: number;
        /**
         * Captain's Intimidate
         */
        captain_intimidate?: number;
        /**
         * The captain has the Leadership feat
         */
        leadership?: boolean;
        /**
         * Bonus for renown, set by the GM
         */
        renown?: number;
        /**
         * Navigator
         */
        navigator_name?: string;
        /**
         * The ship has no navigator
         */
        no_navigator?: boolean;
        /**
         * Navigator's Int or Wis modifier
         */
        navigator?: number;
        /**
         * Navigator's base attack bonus
         */
        navigator_bab?: number;
        /**
         * Best Survival bonus aboard
         */
        survival?: number;
        /**
         * Surgeon
         */
        surgeon_name?: string;
        /**
         * The ship has no surgeon
         */
        no_surgeon?: boolean;
        /**
         * Surgeon's Int or Wis modifier
         */
        surgeon?: number;
        /**
         * Surgeon's Heal bonus
         */
        heal?: number;
        /**
         * Surgeon's Perception bonus
         */
        surgeon_perception?: number;
        /**
         * Hands in the surgeon's squad
         */
        medics?: number;
        /**
         * Chaplain
         */
        chaplain_name?: string;
        /**
         * The chaplain and the crew
         */
        chaplain_post?: "Shares their faith" | "Of another faith" | "Vacant";
        /**
         * Chaplain's Cha or Wis modifier
         */
        chaplain?: number;
        /**
         * Mates
         */
        mates?: {
          /**
           * Name
           */
          name?: string;
          /**
           * Int, Wis or Cha
           */
          initiative?: number;
        }[];
        /**
         * Initiative from mates who are not listed
         */
        other_mates?: number;
        /**
         * Pilot's Profession (sailor)
         */
        pilot_sailor?: number;
        /**
         * Shantyman's Perform
         */
        shantyman_perform?: number;
        /**
         * Master at arms's Profession (siege engineer)
         */
        siege_engineer?: number;
        /**
         * Player characters
         */
        characters?: number;
        /**
         * Highest level among the officers
         */
        best_level?: number;
        /**
         * NPC leaders
         */
        leaders?: number;
      };
      filled: {
        /**
         * Captain
         */
        captain_name: string;
        /**
         * Nobody is in command
         */
        leaderless: boolean;
        /**
         * Captain's Cha or Wis modifier
         */
        captain: number;
        /**
         * Captain's Cha, Wis or Profession (sailor)
         */
        captain_initiative: number;
        /**
         * Captain's Profession (sailor)
         */
        captain_sailor: number;
        /**
         * Captain's Diplomacy
         */
        captain_diplomacy: number;
        /**
         * Captain's Bluff
         */
        captain_bluff: number;
        /**
         * Captain's Intimidate
         */
        captain_intimidate: number;
        /**
         * The captain has the Leadership feat
         */
        leadership: boolean;
        /**
         * Bonus for renown, set by the GM
         */
        renown: number;
        /**
         * Navigator
         */
        navigator_name: string;
        /**
         * The ship has no navigator
         */
        no_navigator: boolean;
        /**
         * Navigator's Int or Wis modifier
         */
        navigator: number;
        /**
         * Navigator's base attack bonus
         */
        navigator_bab: number;
        /**
         * Best Survival bonus aboard
         */
        survival: number;
        /**
         * Surgeon
         */
        surgeon_name: string;
        /**
         * The ship has no surgeon
         */
        no_surgeon: boolean;
        /**
         * Surgeon's Int or Wis modifier
         */
        surgeon: number;
        /**
         * Surgeon's Heal bonus
         */
        heal: number;
        /**
         * Surgeon's Perception bonus
         */
        surgeon_perception: number;
        /**
         * Hands in the surgeon's squad
         */
        medics: number;
        /**
         * Chaplain
         */
        chaplain_name: string;
        /**
         * The chaplain and the crew
         */
        chaplain_post: "Shares their faith" | "Of another faith" | "Vacant";
        /**
         * Chaplain's Cha or Wis modifier
         */
        chaplain: number;
        /**
         * Mates
         */
        mates: {
          name: string;
          initiative: number;
        }[];
        /**
         * Initiative from mates who are not listed
         */
        other_mates: number;
        /**
         * Pilot's Profession (sailor)
         */
        pilot_sailor: number;
        /**
         * Shantyman's Perform
         */
        shantyman_perform: number;
        /**
         * Master at arms's Profession (siege engineer)
         */
        siege_engineer: number;
        /**
         * Player characters
         */
        characters: number;
        /**
         * Highest level among the officers
         */
        best_level: number;
        /**
         * NPC leaders
         */
        leaders: number;
        /**
         * Captain adds to initiative
         */
        captain_adds: number;
        /**
         * Navigator adds
         */
        navigator_adds: number;
        /**
         * Surgeon adds
         */
        surgeon_adds: number;
        /**
         * Chaplain adds
         */
        chaplain_adds: number;
        /**
         * Loyalty from the officers
         */
        loyalty: number;
        /**
         * Ship initiative
         */
        initiative: number;
      };
    };
    /**
     * Officer
     */
    officer: {
      fields: {
        /**
         * Character level
         */
        level?: number;
        /**
         * Profession (sailor)
         */
        sailor?: number;
        /**
         * Charisma modifier
         */
        charisma?: number;
        /**
         * Reflex save
         */
        reflex?: number;
        /**
         * Firemaster
         */
        firemaster?: boolean;
        /**
         * Cannon attack
         */
        attack?: number;
        /**
         * CMB
         */
        cmb?: number;
        /**
         * Knowledge (engineering) or Craft
         */
        craft?: number;
        /**
         * Running distance in feet
         */
        run_distance?: number;
        /**
         * Squad's ranks in Profession (sailor)
         */
        ranks?: number;
        /**
         * Cannon under her command
         */
        guns?: number;
        /**
         * Hands that each needs
         */
        gun_crew?: number;
        /**
         * Rounds to reload with a full gun crew
         */
        reload_rounds?: number;
        /**
         * Times rowed that day
         */
        rowed?: number;
        /**
         * Last rowed on day
         */
        rowed_on?: number;
      };
      filled: {
        [k: string]: {
          /**
           * Character level
           */
          level: number;
          /**
           * Profession (sailor)
           */
          sailor: number;
          /**
           * Charisma modifier
           */
          charisma: number;
          /**
           * Reflex save
           */
          reflex: number;
          /**
           * Firemaster
           */
          firemaster: boolean;
          /**
           * Cannon attack
           */
          attack: number;
          /**
           * CMB
           */
          cmb: number;
          /**
           * Knowledge (engineering) or Craft
           */
          craft: number;
          /**
           * Running distance in feet
           */
          run_distance: number;
          /**
           * Squad's ranks in Profession (sailor)
           */
          ranks: number;
          /**
           * Cannon under her command
           */
          guns: number;
          /**
           * Hands that each needs
           */
          gun_crew: number;
          /**
           * Rounds to reload with a full gun crew
           */
          reload_rounds: number;
          /**
           * Times rowed that day
           */
          rowed: number;
          /**
           * Last rowed on day
           */
          rowed_on: number;
          /**
           * Bonus for skilled hands
           */
          skilled: number;
        };
      };
    };
    /**
     * Battle
     */
    battle: {
      fields: {
        /**
         * Enemy
         */
        enemy?: string;
        /**
         * Their captain's Profession (sailor)
         */
        enemy_sailor?: number;
        /**
         * Their pilot's Profession (sailor)
         */
        enemy_pilot?: number;
        /**
         * Their Morale
         */
        enemy_morale?: number;
        /**
         * Their fit hands
         */
        enemy_hands?: number;
        /**
         * Their minimum crew
         */
        enemy_minimum?: number;
        /**
         * They have
         */
        enemy_edges?: ("Masterwork Arms" | "Bloodthirsty Ballad" | "Vicious Fighters" | "Got Your Back")[];
        /**
         * Their AC
         */
        enemy_ac?: number;
        /**
         * Their CMD
         */
        enemy_cmd?: number;
        /**
         * Their hardness
         */
        enemy_hardness?: number;
        /**
         * Their Hull Locations
         */
        enemy_hull?: number;
        /**
         * Their speed
         */
        enemy_speed?: number;
        /**
         * Damage that we have dealt
         */
        enemy_damage?: {
          /**
           * Part
           */
          part?: "Bow" | "Midships" | "Stern" | "Rigging" | "Waterline";
          /**
           * No.
           */
          number?: number;
          /**
           * Damage
           */
          damage?: number;
        }[];
        /**
         * Who boards
         */
        boarders?: "We do" | "They do";
        /**
         * Our losses
         */
        losses?: number;
        /**
         * Highest DC met against a rout
         */
        rout_dc?: number;
        /**
         * Change to our Morale in this battle
         */
        morale_shift?: number;
        /**
         * Morale that bullying will cost
         */
        bullied?: number;
        /**
         * A ballad has roused us
         */
        ballad?: boolean;
        /**
         * Captain's Profession (sailor)
         */
        sailor?: number;
        /**
         * Our fit hands
         */
        fit?: number | (`${number}/${number}`);
        /**
         * Minimum crew
         */
        minimum?: number;
        /**
         * Upgrades
         */
        upgrades?: (
          | "Got Your Back"
          | "Landlubbers Need Not Apply"
          | "Masterwork Arms"
          | "Siege Weapon Training"
          | "Vicious Fighters"
          | "Well Paid"
        )[];
        /**
         * Our Morale at the start
         */
        first_morale?: number | (`${number}/${number}`);
      };
      filled: {
        /**
         * Enemy
         */
        enemy: string;
        /**
         * Their captain's Profession (sailor)
         */
        enemy_sailor: number;
        /**
         * Their pilot's Profession (sailor)
         */
        enemy_pilot: number;
        /**
         * Their Morale
         */
        enemy_morale: number;
        /**
         * Their fit hands
         */
        enemy_hands: number;
        /**
         * Their minimum crew
         */
        enemy_minimum: number;
        /**
         * They have
         */
        enemy_edges: ("Masterwork Arms" | "Bloodthirsty Ballad" | "Vicious Fighters" | "Got Your Back")[];
        /**
         * Their AC
         */
        enemy_ac: number;
        /**
         * Their CMD
         */
        enemy_cmd: number;
        /**
         * Their hardness
         */
        enemy_hardness: number;
        /**
         * Their Hull Locations
         */
        enemy_hull: number;
        /**
         * Their speed
         */
        enemy_speed: number;
        /**
         * Damage that we have dealt
         */
        enemy_damage: {
          part: "Bow" | "Midships" | "Stern" | "Rigging" | "Waterline";
          number: number;
          damage: number;
        }[];
        /**
         * Who boards
         */
        boarders: "We do" | "They do";
        /**
         * Our losses
         */
        losses: number;
        /**
         * Highest DC met against a rout
         */
        rout_dc: number;
        /**
         * Change to our Morale in this battle
         */
        morale_shift: number;
        /**
         * Morale that bullying will cost
         */
        bullied: number;
        /**
         * A ballad has roused us
         */
        ballad: boolean;
        /**
         * Captain's Profession (sailor)
         */
        sailor: number;
        /**
         * Our fit hands
         */
        fit: number | (`${number}/${number}`);
        /**
         * Minimum crew
         */
        minimum: number;
        /**
         * Upgrades
         */
        upgrades: (
          | "Got Your Back"
          | "Landlubbers Need Not Apply"
          | "Masterwork Arms"
          | "Siege Weapon Training"
          | "Vicious Fighters"
          | "Well Paid"
        )[];
        /**
         * Our Morale at the start
         */
        first_morale: number | (`${number}/${number}`);
        /**
         * Our hands at the start
         */
        began: number | (`${number}/${number}`);
        /**
         * Our Morale
         */
        morale: number | (`${number}/${number}`);
        /**
         * We have
         */
        edges: ("Bloodthirsty Ballad" | "Masterwork Arms" | "Vicious Fighters" | "Got Your Back")[];
        /**
         * Both ships have hands to fight
         */
        manned: boolean;
        /**
         * Attacking captain's Profession (sailor)
         */
        attacker_sailor: number;
        /**
         * Attackers' Morale
         */
        attacker_morale: number | (`${number}/${number}`);
        /**
         * Attacking hands
         */
        attacker_crew: number | (`${number}/${number}`);
        /**
         * Attacking ship's minimum crew
         */
        attacker_minimum: number;
        /**
         * The attackers have
         */
        attacker_edges: ("Bloodthirsty Ballad" | "Masterwork Arms" | "Vicious Fighters" | "Got Your Back")[];
        /**
         * Defending captain's Profession (sailor)
         */
        defender_sailor: number;
        /**
         * Defenders' Morale
         */
        defender_morale: number | (`${number}/${number}`);
        /**
         * Defending hands
         */
        defender_crew: number | (`${number}/${number}`);
        /**
         * Defending ship's minimum crew
         */
        defender_minimum: number;
        /**
         * The defenders have
         */
        defender_edges: ("Masterwork Arms" | "Bloodthirsty Ballad" | "Vicious Fighters" | "Got Your Back")[];
      };
    };
    /**
     * Ship's company
     */
    company: {
      fields: {
        /**
         * Day
         */
        day?: number;
        /**
         * Party level
         */
        level?: number;
        /**
         * Gold
         */
        gold?: number | (`${number} gp` | `${number} sp` | `${number} cp`);
        /**
         * Plunder
         */
        plunder?: number;
        /**
         * Infamy
         */
        infamy?: number;
        /**
         * Disrepute
         */
        disrepute?: number;
        /**
         * Lasting impositions
         */
        bought?: {
          /**
           * Imposition
           */
          imposition?:
            | "Yes Sir or Ma'am"
            | "Walk the plank"
            | "Lashings"
            | "Get Up, You Dogs"
            | "You'll take it"
            | "Honor the Code"
            | "Chum the Waters"
            | "You'll take it and like it"
            | "Our reputation precedes us"
            | "More lashings"
            | "Dead men tell no tales"
            | "Besmara's Notice";
          /**
           * Last on day
           */
          bought_on?: number;
        }[];
        /**
         * The plank's bonus goes on
         */
        plank_helps?: "attack rolls" | "skill checks";
        /**
         * No sacrifice before day
         */
        next_sacrifice?: number;
      };
      filled: {
        /**
         * Day
         */
        day: number;
        /**
         * Party level
         */
        level: number;
        /**
         * Gold
         */
        gold: number | (`${number}/${number}`);
        /**
         * Plunder
         */
        plunder: number;
        /**
         * Infamy
         */
        infamy: number;
        /**
         * Disrepute
         */
        disrepute: number;
        /**
         * Lasting impositions
         */
        bought: {
          imposition:
            | "Yes Sir or Ma'am"
            | "Walk the plank"
            | "Lashings"
            | "Get Up, You Dogs"
            | "You'll take it"
            | "Honor the Code"
            | "Chum the Waters"
            | "You'll take it and like it"
            | "Our reputation precedes us"
            | "More lashings"
            | "Dead men tell no tales"
            | "Besmara's Notice";
          bought_on: number;
        }[];
        /**
         * The plank's bonus goes on
         */
        plank_helps: "attack rolls" | "skill checks";
        /**
         * No sacrifice before day
         */
        next_sacrifice: number;
        /**
         * Plunder is worth about
         */
        worth: number;
        /**
         * Title
         */
        title: "Untitled" | "Disgraceful" | "Despicable" | "Notorious" | "Loathsome" | "Vile";
        /**
         * Favored ports allowed
         */
        ports_held: number;
        /**
         * In force today
         */
        in_force: (
          | "Yes Sir or Ma'am"
          | "Walk the plank"
          | "Lashings"
          | "Get Up, You Dogs"
          | "You'll take it"
          | "Honor the Code"
          | "Chum the Waters"
          | "You'll take it and like it"
          | "Our reputation precedes us"
          | "More lashings"
          | "Dead men tell no tales"
          | "Besmara's Notice"
        )[];
        /**
         * Cannot be bought again yet
         */
        resting: (
          | "Yes Sir or Ma'am"
          | "Walk the plank"
          | "Lashings"
          | "Get Up, You Dogs"
          | "You'll take it"
          | "Honor the Code"
          | "Chum the Waters"
          | "You'll take it and like it"
          | "Our reputation precedes us"
          | "More lashings"
          | "Dead men tell no tales"
          | "Besmara's Notice"
        )[];
        /**
         * Lashings today
         */
        lashings: ("Lashings" | "More lashings")[];
        /**
         * Walk the plank is in force
         */
        plank: boolean;
        /**
         * Honor the Code is in force
         */
        code: boolean;
        /**
         * Days until the next sacrifice
         */
        sacrifice_wait: number;
      };
    };
    /**
     * Port
     */
    port: {
      fields: {
        /**
         * Size of the port
         */
        size?:
          | "Thorp"
          | "Hamlet"
          | "Village"
          | "Small Town"
          | "Large Town"
          | "Small City"
          | "Large City"
          | "Metropolis";
        /**
         * Port's modifier
         */
        modifier?: number;
        /**
         * Favored port
         */
        favor?: "none" | "first" | "second" | "third";
        /**
         * Infamy earned here
         */
        earned?: number;
        /**
         * Failures in a row here
         */
        misses?: number;
        /**
         * Infamy
         */
        infamy?: number;
      };
      filled: {
        [k: string]: {
          /**
           * Size of the port
           */
          size:
            | "Thorp"
            | "Hamlet"
            | "Village"
            | "Small Town"
            | "Large Town"
            | "Small City"
            | "Large City"
            | "Metropolis";
          /**
           * Port's modifier
           */
          modifier: number;
          /**
           * Favored port
           */
          favor: "none" | "first" | "second" | "third";
          /**
           * Infamy earned here
           */
          earned: number;
          /**
           * Failures in a row here
           */
          misses: number;
          /**
           * Infamy
           */
          infamy: number;
          /**
           * Pays without haggling
           */
          pays: number;
          /**
           * Bonus to boast here
           */
          boast_bonus: number;
          /**
           * Will hear a boast
           */
          listens: boolean;
        };
      };
    };
    /**
     * Character
     */
    character: {
      fields: {
        /**
         * Maximum hit points
         */
        hp?: number;
        /**
         * Fortitude save
         */
        fortitude?: number;
        /**
         * Constitution modifier
         */
        constitution?: number;
        /**
         * Has Endurance
         */
        endurance?: boolean;
        /**
         * Size
         */
        size?: "small" | "medium";
        /**
         * Speed when whole
         */
        speed?: number | (`${number} ft`);
        /**
         * Fatigue
         */
        condition?: "Rested" | "Fatigued" | "Exhausted";
        /**
         * Haggling
         */
        haggling?: number;
        /**
         * Boasting
         */
        boasting?: number;
        /**
         * Daily job
         */
        job?: number;
        /**
         * Perform
         */
        perform?: number;
        /**
         * Sneaking
         */
        sneaking?: number;
        /**
         * Searching
         */
        searching?: number;
        /**
         * Weapon
         */
        weapon?: "Cutlass" | "Harpoon" | "Boarding gaff" | "Hook hand";
        /**
         * Attack bonus
         */
        attack?: number;
        /**
         * Damage bonus
         */
        damage_bonus?: number;
        /**
         * Minor scars
         */
        minor_scars?: number;
        /**
         * Moderate scars
         */
        moderate_scars?: number;
        /**
         * Major scars
         */
        major_scars?: number;
        /**
         * Fingers lost
         */
        fingers?: number;
        /**
         * Toes lost
         */
        toes?: number;
        /**
         * Already lost
         */
        lost?: ("Loss of Eye" | "Loss of Leg" | "Loss of Hand")[];
        /**
         * Crippled
         */
        crippled?: boolean;
        /**
         * Has regrown flesh
         */
        regrown?: boolean;
        /**
         * Wears
         */
        fittings?: ("eye patch" | "peg leg" | "hook")[];
        /**
         * Peg leg fitted on day
         */
        pegged_on?: number;
        /**
         * Day
         */
        day?: number;
      };
      filled: {
        [k: string]: {
          /**
           * Maximum hit points
           */
          hp: number;
          /**
           * Fortitude save
           */
          fortitude: number;
          /**
           * Constitution modifier
           */
          constitution: number;
          /**
           * Has Endurance
           */
          endurance: boolean;
          /**
           * Size
           */
          size: "small" | "medium";
          /**
           * Speed when whole
           */
          speed: number;
          /**
           * Fatigue
           */
          condition: "Rested" | "Fatigued" | "Exhausted";
          /**
           * Haggling
           */
          haggling: number;
          /**
           * Boasting
           */
          boasting: number;
          /**
           * Daily job
           */
          job: number;
          /**
           * Perform
           */
          perform: number;
          /**
           * Sneaking
           */
          sneaking: number;
          /**
           * Searching
           */
          searching: number;
          /**
           * Weapon
           */
          weapon: "Cutlass" | "Harpoon" | "Boarding gaff" | "Hook hand";
          /**
           * Attack bonus
           */
          attack: number;
          /**
           * Damage bonus
           */
          damage_bonus: number;
          /**
           * Minor scars
           */
          minor_scars: number;
          /**
           * Moderate scars
           */
          moderate_scars: number;
          /**
           * Major scars
           */
          major_scars: number;
          /**
           * Fingers lost
           */
          fingers: number;
          /**
           * Toes lost
           */
          toes: number;
          /**
           * Already lost
           */
          lost: ("Loss of Eye" | "Loss of Leg" | "Loss of Hand")[];
          /**
           * Crippled
           */
          crippled: boolean;
          /**
           * Has regrown flesh
           */
          regrown: boolean;
          /**
           * Wears
           */
          fittings: ("eye patch" | "peg leg" | "hook")[];
          /**
           * Peg leg fitted on day
           */
          pegged_on: number;
          /**
           * Day
           */
          day: number;
          /**
           * An eye is lost
           */
          one_eyed: boolean;
          /**
           * Eyes
           */
          eye: "both" | "one and a patch" | "one";
          /**
           * Legs
           */
          leg: "both" | "one" | "new peg leg" | "peg leg worn a year";
          /**
           * Has a hook
           */
          hooked: boolean;
          /**
           * Speed now
           */
          speed_now: number;
          /**
           * Change to Dexterity
           */
          dexterity: number;
          /**
           * Change to Perception by sight
           */
          perception: number;
        };
      };
    };
  };
}

declare const ruleset: import('sealawyer/runtime').TypedRuleset<Signatures>;
export default ruleset;
