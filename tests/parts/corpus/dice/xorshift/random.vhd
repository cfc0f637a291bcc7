library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

package random is
    subtype word is std_logic_vector(63 downto 0);
    constant SEED : word := x"0139408DCBBF7A44";
    function scrambled(state : word) return word;
end package;

package body random is
    function scrambled(state : word) return word is
        variable x : unsigned(63 downto 0) := unsigned(state);
    begin
        x := x xor shift_left(x, 13);
        x := x xor shift_right(x, 7);
        return std_logic_vector(x xor shift_left(x, 17));
    end function;
end package body;
