package dev.backtrack.search;

/** Lets whoever owns a budget hold one of its threads back, so that cores can be shared. */
public interface Pacer {
    Pacer NONE = new Pacer() {
        @Override
        public void pace(Budget budget) {}

        @Override
        public void rest() {}
    };

    /** Called every fraction of a millisecond of work. It may wait, cancel the budget, or throw. */
    void pace(Budget budget);

    /** Called when the thread stops computing, for good or for a while. */
    void rest();
}
