library IEEE;
use IEEE.STD_LOGIC_1164.ALL;
use IEEE.NUMERIC_STD.ALL;

entity Scorer is
    Port ( Dice : in STD_LOGIC_VECTOR (14 downto 0);
           Category : in STD_LOGIC_VECTOR (3 downto 0);
           Unfilled : in STD_LOGIC_VECTOR (12 downto 0);
           Has_Fifty : in STD_LOGIC;
           Points : out STD_LOGIC_VECTOR (5 downto 0);
           Allowed, Joker, Bonus : out STD_LOGIC);
end Scorer;

architecture Behavioral of Scorer is
    type counts is array (0 to 7) of integer range 0 to 5;
    signal seen : std_logic_vector(6 downto 1);
    signal small, large : boolean;
begin
    small <= seen(4 downto 1) = "1111" or seen(5 downto 2) = "1111" or seen(6 downto 3) = "1111";
    large <= seen = "011111" or seen = "111110";

    process (Dice, Category, small, large)
        variable n : counts;
        variable face, most, cat : integer range 0 to 15;
        variable sum, score : integer range 0 to 63;
        variable pair : boolean;
    begin
        n := (others => 0); sum := 0; most := 0; pair := false; score := 0;
        for i in 0 to 4 loop
            face := to_integer(unsigned(Dice(3 * i + 2 downto 3 * i)));
            n(face) := n(face) + 1;
            sum := sum + face;
        end loop;
        for f in 1 to 6 loop
            most := maximum(most, n(f));
            pair := pair or n(f) = 2;
            if n(f) > 0 then seen(f) <= '1'; else seen(f) <= '0'; end if;
        end loop;
        cat := to_integer(unsigned(Category));
        case cat is
            when 6 | 7 => if most >= cat - 3 then score := sum; end if;
            when 8 => if (most = 3 and pair) or most = 5 then score := 25; end if;
            when 9 => if small then score := 30; end if;
            when 10 => if large then score := 40; end if;
            when 11 => score := sum;
            when 12 => if most = 5 then score := 50; end if;
            when others => score := n(cat + 1) * (cat + 1);
        end case;
        Points <= std_logic_vector(to_unsigned(score, 6));
    end process;

    Allowed <= Unfilled(to_integer(unsigned(Category)));
    Joker <= '0';
    Bonus <= '0';
end Behavioral;
