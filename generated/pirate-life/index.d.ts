// Generated from the rules by sealawyer compile. Do not edit.

/**
 * Pirate Life
 */
export interface Signatures {
  rules: {
    /**
     * Let days pass
     */
    "turn-the-calendar": {
      inputs: {
        /**
         * Today is day
         */
        today?: number;
        /**
         * Days that pass
         */
        days?: number;
      };
      outputs: {
        /**
         * It is then day
         */
        new_day: number;
      };
    };
    /**
     * Find or spend gold
     */
    "count-gold": {
      inputs: {
        /**
         * Gold in the purse
         */
        gold?: number | (`${number} gp`);
        /**
         * Gold found
         */
        found?: number | (`${number} gp`);
        /**
         * Gold spent or shared out
         */
        spent?: number | (`${number} gp`);
      };
      outputs: {
        /**
         * Gold left
         */
        left: number | (`${number}/${number}`);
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
         * Ship's usual speed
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
         * PCs in the crew
         */
        pcs?: number;
        /**
         * Ship's usual speed
         */
        speed?: number;
        /**
         * Gold
         */
        gold?: number | (`${number} gp`);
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
         * PCs in the crew
         */
        pcs: number;
        /**
         * Ship's usual speed
         */
        speed: number;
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
