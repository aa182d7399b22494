// Generated from the rules by sealawyer compile. Do not edit.

/**
 * Crew Quality
 */
export interface Signatures {
  rules: {
    /**
     * Board
     */
    board: {
      inputs: {
        /**
         * Athletics or Acrobatics on the chart
         */
        chart?: number;
        /**
         * Crew quality
         */
        cq?: number;
        /**
         * DC
         */
        dc?: number;
      };
      outputs: {
        /**
         * Check
         */
        check: number;
        /**
         * They get across
         */
        across: boolean;
      };
    };
    /**
     * Grapple
     */
    grapple: {
      inputs: {
        /**
         * Your ship's Fortitude
         */
        fortitude?: number;
        /**
         * Their hull's Fortitude DC
         */
        dc?: number;
      };
      outputs: {
        /**
         * Check
         */
        check: number;
        /**
         * The ships are held together
         */
        grappled: boolean;
      };
    };
    /**
     * Pull Away
     */
    "pull-away": {
      inputs: {
        /**
         * Your ship's Fortitude
         */
        fortitude?: number;
        /**
         * The grappling ship's Fortitude DC
         */
        dc?: number;
      };
      outputs: {
        /**
         * Check
         */
        check: number;
        /**
         * She breaks free
         */
        free: boolean;
      };
    };
    /**
     * Rally the crew
     */
    rally: {
      inputs: {
        /**
         * The officer's skill modifier
         */
        bonus?: number;
        /**
         * DC
         */
        dc?: number;
        /**
         * Crew quality before the fight
         */
        cq?: number;
      };
      outputs: {
        /**
         * The crew rallies
         */
        rallied: boolean;
        /**
         * CQ for this fight
         */
        fighting_cq: number;
      };
    };
    /**
     * Protect someone
     */
    protect: {
      inputs: {
        /**
         * Crew squads free to fight
         */
        squads?: number;
        /**
         * Crew squads assigned
         */
        crew_squads?: number;
        /**
         * Ship's guard squads assigned
         */
        guard_squads?: number;
      };
      outputs: {
        /**
         * Temporary hit points
         */
        temporary_hp: number;
        /**
         * Crew squads left to fight
         */
        squads_left: number;
      };
    };
    /**
     * After the fight
     */
    "after-the-fight": {
      inputs: {
        /**
         * Crew aboard
         */
        crew?: number;
        /**
         * Sailors lost
         */
        dead?: number;
        /**
         * Crew squads
         */
        squads?: number;
        /**
         * Squads lost
         */
        broken?: number;
      };
      outputs: {
        /**
         * Crew aboard now
         */
        aboard: number;
      };
    };
    /**
     * Crew statistic
     */
    "crew-statistic": {
      inputs: {
        /**
         * Value on the chart
         */
        chart?: number;
        /**
         * Crew quality
         */
        cq?: number;
      };
      outputs: {
        /**
         * The crew's statistic
         */
        total: number;
        /**
         * Its DC, if it is a save
         */
        dc: number;
      };
    };
    /**
     * Crew hit points
     */
    "crew-hp": {
      inputs: {
        /**
         * Crew aboard
         */
        crew?: number;
        /**
         * Crew quality
         */
        cq?: number;
      };
      outputs: {
        /**
         * Before dividing
         */
        strength: number;
        /**
         * Hit points
         */
        hp: number;
      };
    };
    /**
     * Weakness and resistance
     */
    "crew-defenses": {
      inputs: {
        /**
         * Weakness on the chart
         */
        chart_weakness?: number;
        /**
         * Resistance on the chart
         */
        chart_resistance?: number;
        /**
         * Crew quality
         */
        cq?: number;
      };
      outputs: {
        /**
         * Weakness to area and splash damage
         */
        weakness: number;
        /**
         * Resistance to bludgeoning, piercing and slashing
         */
        resistance: number;
      };
    };
    /**
     * Damage to the crew
     */
    "crew-damage": {
      inputs: {
        /**
         * Damage
         */
        damage?: number;
        /**
         * It is bludgeoning, piercing or slashing
         */
        physical?: boolean;
        /**
         * It is area or splash damage
         */
        area?: boolean;
        /**
         * Weakness on the chart
         */
        chart_weakness?: number;
        /**
         * Resistance on the chart
         */
        chart_resistance?: number;
        /**
         * CQ in this fight
         */
        cq?: number;
        /**
         * Hit points
         */
        hp?: number;
      };
      outputs: {
        /**
         * Damage taken
         */
        taken: number;
        /**
         * Hit points left
         */
        left: number;
      };
    };
    /**
     * A spreading fire
     */
    fire: {
      inputs: {
        /**
         * She is on fire already
         */
        ablaze?: boolean;
        /**
         * Level of the fire
         */
        fire_level?: "Small" | "Medium" | "Large" | "Inferno";
        /**
         * Rounds until it grows
         */
        grows_in?: number;
        /**
         * Radius of the flames, in feet
         */
        radius?: number;
        /**
         * Rounds that it burns
         */
        rounds?: number;
        /**
         * Someone is fighting the fire
         */
        tended?: boolean;
        /**
         * It is out after these rounds
         */
        doused?: boolean;
        /**
         * The ship's hit points
         */
        hp?: number;
      };
      outputs: {
        /**
         * It starts as
         */
        start_level: "Small" | "Medium" | "Large" | "Inferno";
        /**
         * Damage to the hull
         */
        damage: number;
        /**
         * It is now
         */
        end_level: "Small" | "Medium" | "Large" | "Inferno";
        /**
         * The ship is burnt out
         */
        destroyed: boolean;
      };
    };
    /**
     * Shore leave
     */
    "shore-leave": {
      inputs: {
        /**
         * Lasting CQ
         */
        lasting?: number;
        /**
         * Days ashore
         */
        days?: number;
        /**
         * Earlier days of this leave, already counted
         */
        earlier?: number;
      };
      outputs: {
        /**
         * Earned, before the limit
         */
        earned: number;
        /**
         * Lasting CQ afterwards
         */
        rested: number;
      };
    };
    /**
     * Too long at sea
     */
    "time-at-sea": {
      inputs: {
        /**
         * Days since the last leave
         */
        days?: number;
      };
      outputs: {
        /**
         * Full weeks too long
         */
        weeks: number;
        /**
         * Lasting CQ lost in all
         */
        lost: number;
      };
    };
    /**
     * Drill the crew
     */
    drill: {
      inputs: {
        /**
         * Drill
         */
        drill?: "Training" | "Skilling";
      };
      outputs: {
        /**
         * CQ once it is done
         */
        bonus: number;
        /**
         * Days from now until the bonus ends
         */
        ends: number;
      };
    };
    /**
     * Sign on or lose hands
     */
    muster: {
      inputs: {
        /**
         * Crew aboard
         */
        crew?: number;
        /**
         * Signed on
         */
        joined?: number;
        /**
         * Dead, deserted or paid off
         */
        gone?: number;
      };
      outputs: {
        /**
         * Crew aboard now
         */
        aboard: number;
      };
    };
    /**
     * Spend or receive gold
     */
    accounts: {
      inputs: {
        /**
         * What for
         */
        reason?: string;
        /**
         * Spent
         */
        spent?: number | (`${number} gp` | `${number} sp`);
        /**
         * Received
         */
        received?: number | (`${number} gp` | `${number} sp`);
      };
      outputs: {
        /**
         * Change to the purse
         */
        change: number;
      };
    };
    /**
     * Damage and repairs
     */
    hull: {
      inputs: {
        /**
         * The ship's hit points
         */
        hp?: number;
        /**
         * Maximum hit points
         */
        maximum_hp?: number;
        /**
         * Damage taken
         */
        taken?: number;
        /**
         * Hit points repaired
         */
        repaired?: number;
      };
      outputs: {
        /**
         * Hit points now
         */
        left: number;
      };
    };
    /**
     * Payroll
     */
    payroll: {
      inputs: {
        /**
         * Crew aboard
         */
        crew?: number;
        /**
         * Monthly wage
         */
        wage?: number | (`${number} gp` | `${number} sp`);
      };
      outputs: {
        /**
         * Cost each month
         */
        bill: number;
        /**
         * Change to CQ
         */
        cq: number;
        /**
         * The crew stays
         */
        stays: boolean;
      };
    };
    /**
     * Payday
     */
    payday: {
      inputs: {
        /**
         * The crew is paid
         */
        paid?: boolean;
        /**
         * Crew aboard
         */
        crew?: number;
        /**
         * Monthly wage
         */
        wage?: number | (`${number} gp` | `${number} sp`);
        /**
         * Lasting CQ
         */
        lasting?: number;
        /**
         * Days to payday
         */
        to_payday?: number;
        /**
         * Months of upkeep that have fallen due
         */
        months_due?: number;
      };
      outputs: {
        /**
         * Paid out
         */
        bill: number;
        /**
         * Lasting CQ
         */
        now_lasting: number;
      };
    };
    /**
     * Share out loot
     */
    "loot-share": {
      inputs: {
        /**
         * Crew aboard
         */
        crew?: number;
        /**
         * Treasure taken
         */
        loot?: number | (`${number} gp` | `${number} sp`);
        /**
         * Given to the crew
         */
        shared?: number | (`${number} gp` | `${number} sp`);
      };
      outputs: {
        /**
         * For each sailor
         */
        each: number | (`${number}/${number}`);
        /**
         * The crew finds it
         */
        share: "Stingy" | "Generous" | "Fair";
        /**
         * Change to CQ
         */
        cq: number;
      };
    };
    /**
     * CQ today
     */
    "cq-today": {
      inputs: {
        /**
         * Lasting CQ
         */
        lasting?: number;
        /**
         * Monthly wage
         */
        wage?: number | (`${number} gp` | `${number} sp`);
        /**
         * Food ration
         */
        food?: "Double" | "Normal" | "Half" | "None";
        /**
         * Drink ration
         */
        drink?: "Double" | "Normal" | "Half" | "None";
        /**
         * Drills in effect
         */
        drills?: ("Training" | "Skilling")[];
        /**
         * The bonus for generous loot still applies
         */
        flush?: boolean;
        /**
         * The ship's Charisma
         */
        charisma?: number;
      };
      outputs: {
        /**
         * Passing changes
         */
        for_now: number;
        /**
         * Crew quality
         */
        cq: number;
        /**
         * The crew may mutiny
         */
        may_mutiny: boolean;
      };
    };
    /**
     * Week by week
     */
    week: {
      inputs: {
        /**
         * Days that pass
         */
        days?: number;
        /**
         * They are days of shore leave
         */
        ashore?: boolean;
        /**
         * The ship lies in dock
         */
        docked?: boolean;
        /**
         * Food ration
         */
        food?: "Double" | "Normal" | "Half" | "None";
        /**
         * Drink ration
         */
        drink?: "Double" | "Normal" | "Half" | "None";
        /**
         * Monthly wage
         */
        wage?: number | (`${number} gp` | `${number} sp`);
        /**
         * A payday was missed
         */
        unpaid?: boolean;
        /**
         * Share of loot
         */
        share?: "No loot" | "Stingy" | "Fair" | "Generous";
        /**
         * Drills begun
         */
        drilled?: {
          /**
           * Drill
           */
          drill?: "Training" | "Skilling";
          /**
           * Days left
           */
          days_left?: number;
        }[];
        /**
         * Drills still in effect on the last day
         */
        drills?: ("Training" | "Skilling")[];
        /**
         * The ship's Charisma
         */
        charisma?: number;
        /**
         * Lasting CQ
         */
        lasting?: number;
        /**
         * Days since the last leave
         */
        days_at_sea?: number;
        /**
         * Days of this leave so far
         */
        days_ashore?: number;
        /**
         * Days without drink so far
         */
        days_dry?: number;
        /**
         * Days left of the bonus for generous loot
         */
        days_flush?: number;
        /**
         * Days to payday
         */
        to_payday?: number;
        /**
         * Days to next upkeep
         */
        to_upkeep?: number;
      };
      outputs: {
        /**
         * Days since the last leave
         */
        now_at_sea: number;
        /**
         * Days of this leave
         */
        now_ashore: number;
        /**
         * Days without drink
         */
        now_dry: number;
        /**
         * Days left of the bonus for generous loot
         */
        now_flush: number;
        /**
         * Lasting CQ after leave
         */
        rested: number;
        /**
         * Lost to time at sea
         */
        weariness: number;
        /**
         * Lost to hunger and thirst
         */
        want: number;
        /**
         * Change from pay and loot
         */
        grudges: number;
        /**
         * Lasting CQ
         */
        now_lasting: number;
        /**
         * Crew quality
         */
        cq: number;
        /**
         * The crew may mutiny
         */
        may_mutiny: boolean;
      };
    };
    /**
     * Going short
     */
    "going-short": {
      inputs: {
        /**
         * Food ration
         */
        food?: "Double" | "Normal" | "Half" | "None";
        /**
         * Drink ration
         */
        drink?: "Double" | "Normal" | "Half" | "None";
        /**
         * Days on these rations
         */
        days?: number;
        /**
         * Days already without drink
         */
        days_dry?: number;
      };
      outputs: {
        /**
         * Weeks completed
         */
        weeks: number;
        /**
         * Lasting CQ lost
         */
        lost: number;
        /**
         * Change to CQ while it lasts
         */
        for_now: number;
      };
    };
    /**
     * Provision a voyage
     */
    provisions: {
      inputs: {
        /**
         * Crew aboard
         */
        crew?: number;
        /**
         * Days at sea
         */
        days?: number;
        /**
         * Food ration
         */
        food?: "Double" | "Normal" | "Half" | "None";
        /**
         * Drink ration
         */
        drink?: "Double" | "Normal" | "Half" | "None";
      };
      outputs: {
        /**
         * Cost of food
         */
        food_cost: number;
        /**
         * Cups of rum
         */
        cups: number;
        /**
         * Barrels of rum
         */
        barrels: number;
        /**
         * Cost of food and rum
         */
        total: number;
      };
    };
    /**
     * A ship's Charisma
     */
    "ship-charisma": {
      inputs: {
        /**
         * The ship's Charisma
         */
        charisma?: number;
      };
      outputs: {
        /**
         * Change to CQ
         */
        cq: number;
        /**
         * Onlookers feel
         */
        reaction: "Disdain" | "Indifference" | "Respect" | "Awe";
      };
    };
    /**
     * Upkeep and docking
     */
    upkeep: {
      inputs: {
        /**
         * Ship's size
         */
        size?: "Small" | "Medium" | "Large" | "Huge" | "Colossal" | "Gargantuan";
        /**
         * Months of upkeep
         */
        months?: number;
        /**
         * Days in dock
         */
        dock_days?: number;
      };
      outputs: {
        /**
         * Maintenance
         */
        maintenance: number;
        /**
         * Docking
         */
        docking: number;
        /**
         * To pay
         */
        gold: number;
      };
    };
    /**
     * Neglect
     */
    neglect: {
      inputs: {
        /**
         * The ship's maximum hit points
         */
        maximum_hp?: number;
        /**
         * Months unpaid
         */
        months?: number;
      };
      outputs: {
        /**
         * Maximum lost
         */
        lost: number;
        /**
         * New maximum
         */
        left: number;
        /**
         * She sinks
         */
        sinks: boolean;
      };
    };
  };
  tables: {
    /**
     * Protectors
     */
    protectors: {
      /**
       * @minItems 1
       */
      keys: ["Crew" | "Ship's guard"];
      row: {
        squad: "Crew" | "Ship's guard";
        temporary_hp: number;
      };
    };
    /**
     * Starting fire
     */
    starting_fire: {
      /**
       * @minItems 1
       */
      keys: [number | (`${number}/${number}`)];
      row: {
        radius: "0 or more" | "over 15" | "over 50" | "over 80";
        level: "Small" | "Medium" | "Large" | "Inferno";
      };
    };
    /**
     * Fire levels
     */
    fire_levels: {
      /**
       * @minItems 1
       */
      keys: ["Small" | "Medium" | "Large" | "Inferno"];
      row: {
        level: "Small" | "Medium" | "Large" | "Inferno";
        damage: number | string;
        grows_after: number | string | null;
        into: "Medium" | "Large" | "Inferno" | null;
      };
    };
    /**
     * Drills
     */
    drills: {
      /**
       * @minItems 1
       */
      keys: ["Training" | "Skilling"];
      row: {
        drill: "Training" | "Skilling";
        teaches: "Close fighting" | "Seamanship";
        cq: number;
      };
    };
    /**
     * Wages
     */
    wages: {
      /**
       * @minItems 1
       */
      keys: [number | (`${number} gp` | `${number} sp`)];
      row: {
        wage: number;
        pay: "Pittance" | "Cut" | "Standard" | "Raised" | "Lavish";
        cq: number;
        crew_stays: boolean;
      };
    };
    /**
     * Shares
     */
    shares: {
      /**
       * @minItems 1
       */
      keys: ["No loot" | "Stingy" | "Fair" | "Generous"];
      row: {
        share: "No loot" | "Stingy" | "Fair" | "Generous";
        passing_cq: number;
        lasting_cq: number;
      };
    };
    /**
     * Food
     */
    food: {
      /**
       * @minItems 1
       */
      keys: ["Double" | "Normal" | "Half" | "None"];
      row: {
        ration: "Double" | "Normal" | "Half" | "None";
        portion: number;
        cq: number;
        lost_each_day: number;
      };
    };
    /**
     * Drink
     */
    drink: {
      /**
       * @minItems 1
       */
      keys: ["Double" | "Normal" | "Half" | "None"];
      row: {
        ration: "Double" | "Normal" | "Half" | "None";
        portion: number;
        cq: number;
        lost_each_week: number;
      };
    };
    /**
     * Looks
     */
    looks: {
      /**
       * @minItems 1
       */
      keys: [number | (`${number}/${number}`)];
      row: {
        charisma: "0–5" | "6–10" | "11–15" | "16+";
        cq: number;
        onlookers: "Disdain" | "Indifference" | "Respect" | "Awe";
      };
    };
    /**
     * Fees
     */
    fees: {
      /**
       * @minItems 1
       */
      keys: ["Small" | "Medium" | "Large" | "Huge" | "Colossal" | "Gargantuan"];
      row: {
        size: "Small" | "Medium" | "Large" | "Huge" | "Colossal, Gargantuan";
        monthly: number;
        docking: number;
      };
    };
  };
  sheets: {
    /**
     * Crew
     */
    crew: {
      fields: {
        /**
         * Crew aboard
         */
        hands?: number;
        /**
         * Lasting CQ
         */
        lasting?: number;
        /**
         * Monthly wage
         */
        wage?: number | (`${number} gp` | `${number} sp`);
        /**
         * Days to payday
         */
        to_payday?: number;
        /**
         * Food ration
         */
        food?: "Double" | "Normal" | "Half" | "None";
        /**
         * Drink ration
         */
        drink?: "Double" | "Normal" | "Half" | "None";
        /**
         * Days since the last leave
         */
        days_at_sea?: number;
        /**
         * Days of this leave
         */
        days_ashore?: number;
        /**
         * Days without drink
         */
        days_dry?: number;
        /**
         * Days left of the bonus for generous loot
         */
        days_flush?: number;
        /**
         * Drills begun
         */
        drilled?: {
          /**
           * Drill
           */
          drill?: "Training" | "Skilling";
          /**
           * Days left
           */
          days_left?: number;
        }[];
        /**
         * Charisma
         */
        charisma?: number;
        /**
         * Crew squads
         */
        squads?: number;
        /**
         * AC
         */
        ac?: number;
        /**
         * Perception
         */
        perception?: number;
        /**
         * Fortitude
         */
        fortitude?: number;
        /**
         * Reflex
         */
        reflex?: number;
        /**
         * Will
         */
        will?: number;
        /**
         * Acrobatics
         */
        acrobatics?: number;
        /**
         * Athletics
         */
        athletics?: number;
        /**
         * Weakness
         */
        weakness?: number;
        /**
         * Resistance
         */
        resistance?: number;
        /**
         * Rallied in this fight
         */
        rallied?: boolean;
        /**
         * Damage taken
         */
        wounds?: number;
        /**
         * Squads on guard
         */
        guarding?: number;
      };
      filled: {
        /**
         * Crew aboard
         */
        hands: number;
        /**
         * Lasting CQ
         */
        lasting: number;
        /**
         * Monthly wage
         */
        wage: number;
        /**
         * Days to payday
         */
        to_payday: number;
        /**
         * Food ration
         */
        food: "Double" | "Normal" | "Half" | "None";
        /**
         * Drink ration
         */
        drink: "Double" | "Normal" | "Half" | "None";
        /**
         * Days since the last leave
         */
        days_at_sea: number;
        /**
         * Days of this leave
         */
        days_ashore: number;
        /**
         * Days without drink
         */
        days_dry: number;
        /**
         * Days left of the bonus for generous loot
         */
        days_flush: number;
        /**
         * Drills begun
         */
        drilled: {
          drill: "Training" | "Skilling";
          days_left: number;
        }[];
        /**
         * Charisma
         */
        charisma: number;
        /**
         * Crew squads
         */
        squads: number;
        /**
         * AC
         */
        ac: number;
        /**
         * Perception
         */
        perception: number;
        /**
         * Fortitude
         */
        fortitude: number;
        /**
         * Reflex
         */
        reflex: number;
        /**
         * Will
         */
        will: number;
        /**
         * Acrobatics
         */
        acrobatics: number;
        /**
         * Athletics
         */
        athletics: number;
        /**
         * Weakness
         */
        weakness: number;
        /**
         * Resistance
         */
        resistance: number;
        /**
         * Rallied in this fight
         */
        rallied: boolean;
        /**
         * Damage taken
         */
        wounds: number;
        /**
         * Squads on guard
         */
        guarding: number;
        /**
         * Drills in effect
         */
        drills_now: ("Training" | "Skilling")[];
        /**
         * The bonus for generous loot still applies
         */
        flush: boolean;
        /**
         * CQ today
         */
        cq: number;
        /**
         * Passing changes
         */
        for_now: number;
        /**
         * May mutiny
         */
        may_mutiny: boolean;
        /**
         * Wages each month
         */
        payroll: number;
        /**
         * CQ in this fight
         */
        fighting_cq: number;
        /**
         * Hit points
         */
        hp: number;
        /**
         * The better for boarding
         */
        leap: number;
        /**
         * Squads free to fight
         */
        free_squads: number;
        /**
         * Statistics, with CQ
         */
        statistics: {
          statistic:
            | "AC"
            | "Perception"
            | "Fortitude"
            | "Reflex"
            | "Will"
            | "Acrobatics"
            | "Athletics";
          total: number;
        }[];
      };
    };
    /**
     * Ship
     */
    ship: {
      fields: {
        /**
         * Size
         */
        size?: "Small" | "Medium" | "Large" | "Huge" | "Colossal" | "Gargantuan";
        /**
         * Charisma
         */
        charisma?: number;
        /**
         * Fortitude
         */
        fortitude?: number;
        /**
         * Hit points when new
         */
        full_hp?: number;
        /**
         * Maximum hit points
         */
        maximum_hp?: number;
        /**
         * Damage taken
         */
        damage?: number;
        /**
         * Days to next upkeep
         */
        to_upkeep?: number;
        /**
         * Months of neglect
         */
        arrears?: number;
        /**
         * Days in dock to pay for
         */
        dock_days?: number;
        /**
         * On fire
         */
        ablaze?: boolean;
        /**
         * Level of the fire
         */
        fire_level?: "Small" | "Medium" | "Large" | "Inferno";
        /**
         * Rounds until it grows
         */
        grows_in?: number;
        /**
         * Grappled
         */
        grappled?: boolean;
      };
      filled: {
        /**
         * Size
         */
        size: "Small" | "Medium" | "Large" | "Huge" | "Colossal" | "Gargantuan";
        /**
         * Charisma
         */
        charisma: number;
        /**
         * Fortitude
         */
        fortitude: number;
        /**
         * Hit points when new
         */
        full_hp: number;
        /**
         * Maximum hit points
         */
        maximum_hp: number;
        /**
         * Damage taken
         */
        damage: number;
        /**
         * Days to next upkeep
         */
        to_upkeep: number;
        /**
         * Months of neglect
         */
        arrears: number;
        /**
         * Days in dock to pay for
         */
        dock_days: number;
        /**
         * On fire
         */
        ablaze: boolean;
        /**
         * Level of the fire
         */
        fire_level: "Small" | "Medium" | "Large" | "Inferno";
        /**
         * Rounds until it grows
         */
        grows_in: number;
        /**
         * Grappled
         */
        grappled: boolean;
        /**
         * Hit points
         */
        hp: number;
        /**
         * Months that have fallen due
         */
        months_due: number;
        /**
         * Months of upkeep owed
         */
        months_owed: number;
        /**
         * Owed in port
         */
        owed: number;
        /**
         * Onlookers feel
         */
        onlookers: "Disdain" | "Indifference" | "Respect" | "Awe";
      };
    };
    /**
     * Voyage
     */
    voyage: {
      fields: {
        /**
         * Day
         */
        day?: number;
        /**
         * Gold
         */
        gold?: number | (`${number} gp` | `${number} sp`);
        /**
         * Count the stores
         */
        counted?: boolean;
        /**
         * Food in store
         */
        meals?: number | (`${number}/${number}`);
        /**
         * Cups of rum in store
         */
        cups?: number | (`${number}/${number}`);
        /**
         * Crew aboard
         */
        hands?: number;
        /**
         * Food ration
         */
        food?: "Double" | "Normal" | "Half" | "None";
        /**
         * Drink ration
         */
        drink?: "Double" | "Normal" | "Half" | "None";
      };
      filled: {
        /**
         * Day
         */
        day: number;
        /**
         * Gold
         */
        gold: number | (`${number}/${number}`);
        /**
         * Count the stores
         */
        counted: boolean;
        /**
         * Food in store
         */
        meals: number | (`${number}/${number}`);
        /**
         * Cups of rum in store
         */
        cups: number | (`${number}/${number}`);
        /**
         * Crew aboard
         */
        hands: number;
        /**
         * Food ration
         */
        food: "Double" | "Normal" | "Half" | "None";
        /**
         * Drink ration
         */
        drink: "Double" | "Normal" | "Half" | "None";
        /**
         * Food eaten each day
         */
        meals_a_day: number;
        /**
         * Cups drunk each day
         */
        cups_a_day: number;
        /**
         * Days of food
         */
        food_days?: number;
        /**
         * Days of rum
         */
        rum_days?: number;
      };
    };
  };
}

declare const ruleset: import('sealawyer/runtime').TypedRuleset<Signatures>;
export default ruleset;
