package yahtzee_pkg;
    typedef enum logic [3:0] {
        THREE_KIND = 6, FOUR_KIND, FULL_HOUSE, SMALL, LARGE, CHANCE, YAHTZEE
    } category_e;
    typedef logic [4:0][2:0] hand_t;
    typedef struct packed { logic [2:0] most; logic pair; logic [6:1] seen; } shape_t;

    function automatic int count(hand_t hand, int face);
        int n = 0;
        foreach (hand[i]) if (hand[i] == 3'(face)) n++;
        return n;
    endfunction
endpackage
